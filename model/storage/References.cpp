#include "model/storage/References.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"

#include <QRegularExpression>

namespace ravelin {

QString referencedPath(const QDir& folder, const QString& name) {
    // Windows takes either slash, and reads \??\ as it does \\?\.
    static const QRegularExpression share(QStringLiteral(R"(\A[/\\]([/\\]|\?\?))"));
    if (name.contains(share)) {
        throw FileError(Message::tr("%1 is on another machine: name it by a relative path")
                            .arg(inQuotes(name)));
    }
    return QDir::cleanPath(folder.filePath(name));
}

} // namespace ravelin
