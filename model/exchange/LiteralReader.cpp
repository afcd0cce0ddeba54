#include "model/exchange/LiteralReader.h"

#include "model/base/Excess.h"
#include "model/exchange/SymbolRows.h"

namespace ravelin {
namespace {

struct Value {
    QStringView text;
    int line = 0;
    bool isQuoted = false;
};

/// What stands between a pair of brackets.
struct Group {
    int line = 0;
    std::vector<Value> values;
    std::vector<Group> groups;
    bool hasComma = false;
    /// Two commas with nothing between them.
    bool hasGap = false;
    bool isSquare = false;
    /// Two values with no comma between them, as in a declaration or a sentence.
    bool isProse = false;
};

class Scanner {
public:
    explicit Scanner(QStringView text) : m_text(text) {}

    /// Reads up to the closing bracket.
    Group scan(int depth) {
        requireNestingWithinLimit(depth, m_line);
        Group group{m_line, {}, {}};
        bool hasValue = false;
        while (skipBlanksAndComments()) {
            const QChar next = m_text[m_next];
            if (QStringView(u"[{(").contains(next)) {
                openGroup(group, depth, std::exchange(hasValue, false));
            } else if (QStringView(u"]})").contains(next)) {
                ++m_next;
                if (depth > 0) {
                    return group;
                }
                m_unmatchedAt = m_line;
            } else if (next == u',') {
                ++m_next;
                group.hasGap = group.hasGap || !hasValue;
                group.hasComma = true;
                hasValue = false;
            } else {
                group.isProse = group.isProse || std::exchange(hasValue, true);
                group.values.push_back(takeValue());
                count();
            }
        }
        m_unmatchedAt = depth > 0 ? group.line : m_unmatchedAt;
        return group;
    }

    /// The line of a bracket without its partner, or 0.
    int unmatchedAt() const { return m_unmatchedAt; }

private:
    void count() {
        if (++m_count > 2 * std::int64_t{limits::mapSide} * limits::mapSide) {
            requireMapSize(limits::mapSide + 1, 1, m_line);
        }
    }

    /// What stands before a bracket is a type or a function, and `[3]` after it is a size.
    void openGroup(Group& parent, int depth, bool followsValue) {
        const bool isSize = m_text[m_next] == u'[' && m_next > 0 &&
                            (m_text[m_next - 1].isLetterOrNumber() || m_text[m_next - 1] == u']');
        const bool isSquare = m_text[m_next++] == u'[';
        count();
        Group group = scan(depth + 1);
        group.isSquare = isSquare;
        if (followsValue) {
            parent.values.pop_back();
        }
        if (!isSize || group.values.size() > 2 || !group.groups.empty()) {
            parent.groups.push_back(std::move(group));
        }
    }

    void advanceTo(qsizetype end) {
        for (; m_next < end; ++m_next) {
            const bool endsLine =
                m_text[m_next] == u'\n' ||
                (m_text[m_next] == u'\r' && !m_text.sliced(m_next).startsWith(u"\r\n"));
            m_line += endsLine ? 1 : 0;
        }
    }

    qsizetype findFrom(qsizetype from, auto&& isWanted) const {
        return std::find_if(m_text.begin() + from, m_text.end(), isWanted) - m_text.begin();
    }

    static bool isLineEnd(QChar character) { return character == u'\n' || character == u'\r'; }

    bool skipBlanksAndComments() {
        while (m_next < m_text.size()) {
            const QChar next = m_text[m_next];
            if (next.isSpace()) {
                advanceTo(m_next + 1);
            } else if (next == u'#' || (next == u'/' && m_text.sliced(m_next).startsWith(u"//"))) {
                m_next = findFrom(m_next, isLineEnd);
            } else if (next == u'/' && m_text.sliced(m_next).startsWith(u"/*")) {
                const qsizetype end = m_text.indexOf(u"*/", m_next + 2);
                advanceTo(end < 0 ? m_text.size() : end + 2);
            } else {
                return true;
            }
        }
        return false;
    }

    Value takeValue() {
        const qsizetype start = m_next;
        const QChar first = m_text[start];
        if (first == u'"' || first == u'\'') {
            const qsizetype end =
                findFrom(start + 1, [&](QChar each) { return each == first || isLineEnd(each); });
            if (end < m_text.size() && m_text[end] == first) {
                m_next = end + 1;
                return {m_text.sliced(start + 1, end - start - 1), m_line, true};
            }
        }
        m_next = findFrom(start + 1, [](QChar each) {
            return each == u',' || each.isSpace() || QStringView(u"[]{}()/#").contains(each);
        });
        return {m_text.sliced(start, m_next - start), m_line, false};
    }

    QStringView m_text;
    qsizetype m_next = 0;
    int m_line = 1;
    int m_unmatchedAt = 0;
    std::int64_t m_count = 0;
};

bool isRow(const Group& group) {
    return group.groups.empty() && !group.values.empty() &&
           (!group.isProse || group.values.size() > 2) &&
           (group.hasComma || group.values.size() > 2 || group.values.size() == 1);
}

bool holdsRows(const Group& group, bool isWholeText) {
    const auto rows = std::ranges::count_if(group.groups, isRow);
    const bool hasLists = std::ranges::any_of(
        group.groups, [](const Group& row) { return isRow(row) && row.values.size() > 1; });
    return rows >= (isWholeText ? 2 : 1) && (hasLists || (!isWholeText && rows > 1)) &&
           (isWholeText ? group.hasComma || std::ranges::all_of(group.groups, &Group::isSquare)
                        : rows == std::ssize(group.groups) && (rows > 1 || group.values.empty()));
}

/// One list, whose rows are its strings or its lines.
bool isFlatArray(const Group& group) {
    return isRow(group) && group.hasComma && !group.isProse &&
           (group.values.front().line != group.values.back().line ||
            std::ranges::all_of(group.values, [](const Value& each) {
                return each.isQuoted && each.text.size() > 1;
            }));
}

void findArrays(const Group& group, bool isWholeText, std::vector<const Group*>& found) {
    const std::size_t before = found.size();
    const bool isTable = holdsRows(group, isWholeText);
    if (isTable && !isWholeText) {
        found.push_back(&group);
        return;
    }
    for (const Group& inner : group.groups) {
        findArrays(inner, false, found);
    }
    if (found.size() == before && (isTable || (!isWholeText && isFlatArray(group)))) {
        found.push_back(&group);
    }
}

/// A long list on one line, whose rows nobody can know.
void refuseFlatLists(const Group& group) {
    constexpr std::size_t shortestMap = 6;
    for (const Group& inner : group.groups) {
        if (isRow(inner) && !inner.isProse && inner.values.size() >= shortestMap) {
            throw FileError(
                Message::tr(
                    "this list does not say where its rows end: put each row on a line of its own"),
                inner.line);
        }
        refuseFlatLists(inner);
    }
}

ForeignMap mapOf(const Group& array) {
    SymbolRows rows;
    for (const Group& row : array.groups) {
        if (row.hasGap || (row.isProse && row.hasComma)) {
            throw FileError(Message::tr("this row has a comma too many or too few"), row.line);
        }
        rows.beginRow(row.line);
        for (const Value& value : row.values) {
            rows.add(value.text);
        }
    }
    if (!array.groups.empty()) {
        return rows.finish(false);
    }
    const bool hasStringRows =
        std::ranges::all_of(array.values, [](const Value& each) { return each.isQuoted; }) &&
        std::ranges::any_of(array.values, [](const Value& each) { return each.text.size() > 1; });
    int line = 0;
    for (const Value& value : array.values) {
        if (std::exchange(line, value.line) != value.line || hasStringRows) {
            rows.beginRow(line);
        }
        for (qsizetype index = 0; hasStringRows && index < value.text.size(); ++index) {
            rows.add(value.text.sliced(index, 1));
        }
        if (!hasStringRows) {
            rows.add(value.text);
        }
    }
    return rows.finish(hasStringRows);
}

} // namespace

std::optional<ForeignMap> readLiteral(QStringView text) {
    const auto isOpening = [](QChar each) { return each == u'[' || each == u'{' || each == u'('; };
    // Without commas, brackets are the symbols of a picture.
    const bool mayBeCode = text.contains(u',') || text.trimmed().startsWith(u"[[");
    if (!mayBeCode || std::ranges::none_of(text, isOpening)) {
        return std::nullopt;
    }
    Scanner scanner(text);
    const Group all = scanner.scan(0);
    std::vector<const Group*> arrays;
    findArrays(all, true, arrays);
    // A list of waypoints or names beside a table is no second map.
    const auto isNarrow = [](const Group* array) {
        return !array->groups.empty() && array->groups.front().values.size() <= 2;
    };
    if (std::ranges::any_of(arrays, [&](const Group* array) {
            return !array->groups.empty() && !isNarrow(array);
        })) {
        std::erase_if(arrays,
                      [&](const Group* array) { return array->groups.empty() || isNarrow(array); });
    }
    if (arrays.empty()) {
        refuseFlatLists(all);
        return std::nullopt;
    }
    if (scanner.unmatchedAt() > 0) {
        throw FileError(Message::tr("a bracket on this line has no partner"),
                        scanner.unmatchedAt());
    }
    if (arrays.size() > 1) {
        throw FileError(
            Message::tr(
                "a second array begins here, after the one on line %1: keep one in the file")
                .arg(arrays[0]->line),
            arrays[1]->line);
    }
    return mapOf(*arrays.front());
}

} // namespace ravelin
