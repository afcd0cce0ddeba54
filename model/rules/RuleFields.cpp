#include "model/rules/RuleFields.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"

#include <QRegularExpression>

namespace ravelin {

QString flawOfId(const QString& id) {
    static const QRegularExpression pattern(QStringLiteral(R"(\A[a-z][a-z0-9_-]{0,39}\z)"));
    return pattern.match(id).hasMatch()
               ? QString()
               : Message::tr("the id %1 must be up to 40 lower-case letters, digits, - or _, and "
                             "begin with a letter")
                     .arg(inQuotes(id));
}

} // namespace ravelin
