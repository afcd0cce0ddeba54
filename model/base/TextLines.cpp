#include "model/base/TextLines.h"

#include "model/base/Limits.h"
#include "model/base/Message.h"

#include <QRegularExpression>

#include <algorithm>

namespace ravelin {
namespace {

bool isSeparator(QChar character) {
    return character == u',' || character == u';' || character == u'\t';
}

QStringView withoutComment(QStringView line) {
    const qsizetype start = line.indexOf(u'#');
    // A spreadsheet's #REF! or #N/A is a fault in the line, and must not hide it.
    static const QRegularExpression errorCell(QStringLiteral(R"(\A#([A-Z/0]+[!?]|N/A))"));
    if (start < 0 || errorCell.match(line.mid(start, 12).toString()).hasMatch()) {
        return line;
    }
    // A spreadsheet quotes a comment that holds its separator.
    const QStringView before = line.first(start);
    return before.count(u'"') % 2 == 1 ? before.first(before.lastIndexOf(u'"')) : before;
}

} // namespace

QStringView unquoted(QStringView field) {
    field = field.trimmed();
    const bool isQuoted = field.size() >= 2 && field.front() == u'"' && field.back() == u'"';
    return isQuoted ? field.sliced(1, field.size() - 2).trimmed() : field;
}

std::vector<TextLine> splitLines(QStringView text) {
    std::vector<TextLine> lines;
    int number = 0;
    for (const QChar* start = text.begin(); start < text.end();) {
        const QChar* end =
            std::find_if(start, text.end(), [](QChar c) { return c == u'\n' || c == u'\r'; });
        const QStringView line(start, end);
        if (++number > limits::lines) {
            throw FileError(Message::tr("past the limit of %1 lines").arg(limits::lines), number);
        }
        if (!line.trimmed().isEmpty() && !line.startsWith(u"```")) {
            lines.push_back({number, line});
        }
        start = end + (QStringView(end, text.end()).startsWith(u"\r\n") ? 2 : 1);
    }
    return lines;
}

QList<QStringView> splitFields(QStringView line) {
    constexpr qsizetype longestLine = 1'000'000;
    if (line.size() > longestLine) {
        throw FileError(Message::tr("a line is past the limit of %1 characters").arg(longestLine));
    }
    QList<QStringView> fields;
    if (std::ranges::none_of(line.trimmed(), isSeparator)) {
        fields = line.split(u' ', Qt::SkipEmptyParts);
    } else {
        for (const QChar* start = line.begin(); start < line.end();) {
            const QChar* end = std::find_if(start, line.end(), isSeparator);
            fields << QStringView(start, end);
            start = end + 1;
        }
    }
    std::ranges::transform(fields, fields.begin(), unquoted);
    while (!fields.isEmpty() && fields.last().isEmpty()) {
        fields.removeLast();
    }
    return fields;
}

std::optional<std::int64_t> wholeNumberOf(QStringView field) {
    static const QRegularExpression decorated(
        QStringLiteral(R"(\A-?\d{1,12}(\.0{0,2}|(\.\d+)?[eE]\+?0?\d)\z)"));
    bool isNumber = false;
    if (const std::int64_t number = field.toLongLong(&isNumber); isNumber) {
        return number;
    }
    const double real = field.toDouble();
    const bool isWhole = decorated.match(field.toString()).hasMatch() && real == std::floor(real) &&
                         std::abs(real) < 1e15;
    return isWhole ? std::optional(static_cast<std::int64_t>(real)) : std::nullopt;
}

// With "std::" in front, lupdate takes that for the class that the message belongs to.
int64_t numberIn(QStringView field, const QString& what, std::int64_t least, std::int64_t most) {
    const std::optional<std::int64_t> number = wholeNumberOf(field);
    if (!number || number < least || number > most) {
        throw FileError(
            Message::tr("%1 must be a whole number from %2 to %3, not %4")
                .arg(what, QString::number(least), QString::number(most), inQuotes(field)));
    }
    return *number;
}

void readRecords(const std::vector<TextLine>& lines,
                 const std::function<void(const QList<QStringView>&, int)>& read) {
    constexpr std::size_t mostFaults = 1000;
    std::vector<Fault> faults;
    for (const TextLine& line : lines) {
        if (faults.size() == mostFaults) {
            faults.push_back({line.number, Message::tr("too many faults; reading stops here")});
            break;
        }
        try {
            const QList<QStringView> fields = splitFields(withoutComment(line.text));
            if (!fields.isEmpty()) {
                read(fields, line.number);
            }
        } catch (const FileError& error) {
            faults.push_back({line.number, error.faults().front().cause});
        }
    }
    if (!faults.empty()) {
        throw FileError(std::move(faults));
    }
}

} // namespace ravelin
