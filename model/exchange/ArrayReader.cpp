#include "model/exchange/ArrayReader.h"

#include "model/exchange/Comments.h"
#include "model/exchange/LiteralReader.h"
#include "model/exchange/SymbolRows.h"

#include <QSet>

#include <span>

namespace ravelin {
namespace {

using Lines = std::vector<TextLine>;

/// Enough lines from the end, where no title stands, to tell how the cells are parted.
std::span<const TextLine> sampleOf(const Lines& lines) {
    return std::span(lines).last(std::min<std::size_t>(lines.size(), 40));
}

bool mostOf(std::span<const TextLine> lines, auto&& holds) {
    return 2 * std::ranges::count_if(lines, holds, &TextLine::text) > std::ssize(lines);
}

bool isSpaced(QStringView line) {
    const QList<QStringView> words = line.left(400).split(u' ', Qt::SkipEmptyParts);
    const auto isNumber = [](QStringView word) {
        return word.size() <= 5 &&
               std::ranges::all_of(word,
                                   [](QChar c) { return c.isDigit() || c == u'-' || c == u'.'; }) &&
               std::ranges::any_of(word, [](QChar c) { return c.isDigit(); });
    };
    const auto isName = [](QStringView word) {
        return word.size() > 1 && word[1].isLower() && word[0] != word[1];
    };
    const bool alternates =
        std::ranges::all_of(words, [](QStringView word) { return word.size() == 1; }) &&
        !line.trimmed().contains(u"  ");
    return words.size() > 1 && (alternates || std::ranges::all_of(words, isNumber) ||
                                std::ranges::all_of(words, isName));
}

/// A comma, semicolon or tab; a space; or nothing for one character a cell.
std::optional<QChar> separatorOf(const Lines& lines) {
    const std::span<const TextLine> sample = sampleOf(lines);
    const auto isTitleOrNote = [](QStringView line) { return hasWord(line) && !isSpaced(line); };
    for (const QChar separator : {u'\t', u';', u','}) {
        const auto isParted = [&](QStringView line) {
            return line.trimmed().chopped(1).contains(separator) || line.count(separator) > 1;
        };
        if (mostOf(sample, isParted) ||
            (sample.size() == 2 && isParted(sample.back().text) && hasWord(sample.front().text))) {
            return separator;
        }
    }
    // A row of a picture can pass for a spaced one, but then not all of them do.
    const bool allSpaced = std::ranges::all_of(
        sample,
        [&](QStringView line) {
            return isSpaced(line) || isTitleOrNote(line) || line.trimmed().size() == 1;
        },
        &TextLine::text);
    return allSpaced && isSpaced(sample.back().text) ? std::optional<QChar>(u' ') : std::nullopt;
}

/// With a spreadsheet's quotes taken off, and its empty fields kept.
QList<QStringView> fieldsOf(const TextLine& line, QChar separator) {
    QList<QStringView> fields;
    bool isInQuotes = false;
    qsizetype start = 0;
    const QStringView text = separator == u' ' ? line.text.trimmed() : line.text;
    for (qsizetype end = 0; end <= text.size(); ++end) {
        if (end < text.size() && (text[end] != separator || isInQuotes)) {
            isInQuotes =
                text[end] == u'"' ? !isInQuotes && text.indexOf(u'"', end + 1) > 0 : isInQuotes;
            continue;
        }
        const QStringView field = unquoted(text.sliced(start, end - start));
        if (!field.isEmpty() || separator != u' ') {
            fields << field;
        }
        start = end + 1;
        if (fields.size() > 8 * qsizetype{limits::mapSide}) {
            requireMapSize(fields.size(), 1, line.number);
        }
    }
    return fields;
}

/// The columns from the first to the last that holds anything.
std::pair<qsizetype, qsizetype> extentOf(const QList<QStringView>& fields) {
    const auto holds = [](QStringView field) { return !field.isEmpty(); };
    return {std::ranges::find_if(fields, holds) - fields.begin(),
            fields.rend() - std::find_if(fields.rbegin(), fields.rend(), holds)};
}

QList<QStringView> symbolsOf(const TextLine& line, std::optional<QChar> separator) {
    if (separator) {
        return fieldsOf(line, *separator);
    }
    QList<QStringView> characters;
    for (qsizetype at = 0; at < line.text.size() && characters.size() <= limits::mapSide;) {
        // An emoji takes two units, and often a mark after them.
        qsizetype end = at + 1;
        while (end < line.text.size() &&
               (line.text[end].isLowSurrogate() ||
                (line.text[end].unicode() > 0xff && line.text[end].isMark()))) {
            ++end;
        }
        characters << line.text.sliced(at, end - at);
        at += characters.back().size();
    }
    return characters;
}

/// A title has words, and is mostly made of symbols that the last rows do not use.
bool isTitle(const TextLine& line, std::span<const TextLine> below,
             std::optional<QChar> separator) {
    if (below.empty() || !hasWord(line.text)) {
        return false;
    }
    QSet<QStringView> used;
    for (const TextLine& row : below) {
        for (const QStringView symbol : hasWord(row.text) && &row != &below.back() && !separator
                                            ? QList<QStringView>{}
                                            : symbolsOf(row, separator)) {
            used << symbol;
        }
    }
    QList<QStringView> symbols = symbolsOf(line, separator);
    symbols.removeIf([](QStringView symbol) { return symbol.trimmed().isEmpty(); });
    const auto strangers =
        std::ranges::count_if(symbols, [&](QStringView symbol) { return !used.contains(symbol); });
    if (separator) {
        // A line as long as a row is a row, and its words are symbols to be asked about.
        const auto [first, last] = extentOf(symbolsOf(below.back(), separator));
        return 2 * strangers >= symbols.size() && symbols.size() != last - first &&
               !std::ranges::all_of(symbols,
                                    [](QStringView symbol) { return ownTile(symbol).has_value(); });
    }
    return 2 * strangers > symbols.size() && QSet(symbols.begin(), symbols.end()).size() > 2;
}

QString takeTitle(Lines& lines, std::optional<QChar> separator) {
    constexpr std::size_t mostTitleLines = 8;
    std::size_t count = 0;
    while (count < std::min(lines.size(), mostTitleLines) &&
           isTitle(lines[count],
                   std::span(lines).subspan(count + 1).last(
                       std::min<std::size_t>(lines.size() - count - 1, 40)),
                   separator)) {
        ++count;
    }
    QString title;
    if (count > 0) {
        const bool isInCells = separator && separator != u' ';
        QStringList words;
        for (const QStringView field :
             isInCells ? fieldsOf(lines[0], *separator) : QList{lines[0].text}) {
            words << field.toString();
        }
        title = words.join(u' ').simplified();
    }
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(count));
    return title;
}

ForeignMap readParted(const Lines& lines, QChar separator) {
    // Empty columns around the table are a spreadsheet's margin, not blank cells.
    qsizetype first = std::numeric_limits<qsizetype>::max();
    qsizetype last = 0;
    for (const TextLine& line : lines) {
        const auto [from, to] = extentOf(fieldsOf(line, separator));
        first = std::min(first, from);
        last = std::max(last, to);
    }
    const bool endsInSeparators =
        separator == u',' && std::ranges::all_of(lines, [](const TextLine& line) {
            return line.text.trimmed().endsWith(u',');
        });
    SymbolRows rows;
    for (const TextLine& line : lines) {
        const QList<QStringView> fields = fieldsOf(line, separator);
        rows.beginRow(line.number);
        for (qsizetype column = first;
             column < std::min(last, fields.size() - (endsInSeparators ? 1 : 0)); ++column) {
            rows.add(fields[column]);
        }
    }
    return rows.finish(false);
}

ForeignMap readPicture(Lines lines) {
    for (TextLine& line : lines) {
        while (line.text.back().isSpace()) {
            line.text.chop(1);
        }
    }
    const bool usesBlanks =
        std::ranges::any_of(lines, [](const TextLine& line) { return line.text.contains(u' '); });
    const bool isDoubleSpaced =
        std::ranges::adjacent_find(lines, [](const TextLine& a, const TextLine& b) {
            return b.number == a.number + 1;
        }) == lines.end();
    SymbolRows rows;
    std::vector<Fault> warnings;
    int next = lines.empty() ? 0 : lines.front().number;
    for (const TextLine& line : lines) {
        for (; next < line.number && usesBlanks && (!isDoubleSpaced || lines.size() <= 2); ++next) {
            rows.beginRow(next);
            warnings.push_back({next, Message::tr("this empty line is read as a row of blanks")});
        }
        next = line.number + 1;
        rows.beginRow(line.number);
        for (const QStringView symbol : symbolsOf(line, std::nullopt)) {
            rows.add(symbol);
        }
    }
    ForeignMap map = rows.finish(true);
    map.warnings = std::move(warnings);
    return map;
}

} // namespace

ForeignMap readArray(QStringView text) {
    if (text.contains(QChar::Null)) {
        throw FileError(
            Message::tr("not a text file in UTF-8, or in UTF-16 with a byte-order mark"));
    }
    if (std::optional<ForeignMap> literal = readLiteral(text)) {
        return std::move(*literal);
    }
    Lines lines = splitLines(text);
    std::vector<Fault> warnings = takeComments(lines);
    requireMapSize(1, std::min<std::ptrdiff_t>(std::ssize(lines), 1));
    const std::optional<QChar> separator = separatorOf(lines);
    if (separator) {
        std::erase_if(lines, [&](const TextLine& line) {
            return std::ranges::all_of(
                line.text, [&](QChar c) { return c == separator || c == u'"' || c.isSpace(); });
        });
    }
    const QString title = takeTitle(lines, separator);
    ForeignMap map = separator ? readParted(lines, *separator) : readPicture(lines);
    map.level.name = title;
    map.warnings.append_range(warnings);
    return map;
}

} // namespace ravelin
