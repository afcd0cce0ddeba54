#include "model/exchange/Comments.h"

#include "model/base/Message.h"

#include <QRegularExpression>
#include <QSet>

namespace ravelin {
namespace {

/// Of the lines that plainly use `#` as a tile, beyond their first cell.
QSet<qsizetype> lengthsOfHashRows(const std::vector<TextLine>& lines) {
    QSet<qsizetype> lengths;
    for (const TextLine& line : lines) {
        const QStringView text = line.text.trimmed();
        if (text.lastIndexOf(u'#') > 0 && !lengths.contains(text.size()) && !hasWord(text)) {
            lengths << text.size();
        }
    }
    return lengths;
}

bool isComment(QStringView line, const QSet<qsizetype>& hashRowLengths) {
    static const QRegularExpression beginsWithWord(
        QStringLiteral(R"(^\s*"?(//|#)\s*\p{L}\p{Ll}.*|^sep=.$)"));
    const QStringView text = line.trimmed();
    const bool isSetOff = text.startsWith(u"# ") && !text.endsWith(u'#');
    if (text.startsWith(u'#') && !isSetOff && hashRowLengths.contains(text.size())) {
        return false;
    }
    const bool cannotBeRow = text.startsWith(u"// ") || (isSetOff && hashRowLengths.isEmpty());
    return (cannotBeRow && hasWord(text)) ||
           beginsWithWord.match(line.left(200).toString()).hasMatch();
}

} // namespace

bool hasWord(QStringView text) {
    static const QRegularExpression word(QStringLiteral(R"(\p{L}{2}|\p{L}\s*\d|\p{Han})"));
    return word.match(text.left(200).toString()).hasMatch();
}

std::vector<Fault> takeComments(std::vector<TextLine>& lines) {
    static const QRegularExpression trailing(QStringLiteral(
        R"([\d,;]\K\s+((//|#)\s*\p{L}\p{Ll}[^,;]*|(//|#)\s[^,;#]*\p{Ll}{2}[^,;#]*)$)"));
    constexpr qsizetype longestComment = 120;
    std::vector<Fault> warnings;
    const QSet<qsizetype> hashRowLengths = lengthsOfHashRows(lines);
    std::vector<TextLine> kept;
    int commentAt = 0;
    for (TextLine line : lines) {
        if (isComment(line.text, hashRowLengths)) {
            commentAt = kept.size() > 1 ? line.number : 0;
            continue;
        }
        if (commentAt > 0 && warnings.empty()) {
            warnings.push_back(
                {commentAt,
                 Message::tr("the rows above and below this comment are read as one map")});
        }
        line.text.chop(trailing.match(line.text.right(longestComment).toString()).capturedLength());
        kept.push_back(line);
    }
    lines = std::move(kept);
    return warnings;
}

} // namespace ravelin
