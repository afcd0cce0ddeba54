#include "model/base/FileError.h"

#include <QStringList>

namespace ravelin {

QString Fault::textIn(const QString& file) const {
    const QString place = line > 0 ? file + u':' + QString::number(line) : file;
    return place.isEmpty() ? cause : place + QStringLiteral(": ") + cause;
}

QString FileError::text() const {
    QStringList lines;
    for (const Fault& fault : m_faults) {
        lines << fault.textIn(m_file);
    }
    return lines.join(u'\n');
}

void FileError::blame(const QString& file) {
    if (m_file.isEmpty()) {
        m_file = file;
    }
}

QString printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control) {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

QString inQuotes(QStringView text) {
    constexpr qsizetype longest = 40;
    const QString shown = printable(text.left(longest).toString());
    return u'"' + shown + (text.size() > longest ? QStringLiteral("…\"") : QStringLiteral("\""));
}

} // namespace ravelin
