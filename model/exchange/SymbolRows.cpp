#include "model/exchange/SymbolRows.h"

#include <map>

namespace ravelin {

void SymbolRows::beginRow(int line) {
    requireMapSize(1, std::ssize(m_rows) + 1, line);
    m_rows.push_back({line, {}});
}

ForeignMap::SymbolIndex SymbolRows::indexOf(QStringView symbol, int line) {
    symbol = symbol.trimmed().isEmpty() ? Mapping::blank : symbol;
    if (const auto known = m_indices.constFind(symbol); known != m_indices.constEnd()) {
        return *known;
    }
    const ForeignMap::SymbolIndex index = m_map.add({symbol.toString(), ownTile(symbol), line});
    // The key points into the symbol's own copy of the text, which stays where it is.
    m_indices.insert(m_map.symbols.back().text, index);
    return index;
}

void SymbolRows::add(QStringView symbol) {
    Row& row = m_rows.back();
    if (row.cells.size() == limits::mapSide) {
        requireMapSize(limits::mapSide + 1, 1, row.line);
    }
    if (symbol.size() != 1 || symbol.front().unicode() >= m_letters.size()) {
        row.cells.push_back(indexOf(symbol, row.line));
        return;
    }
    int& known = m_letters[symbol.front().unicode()];
    known = known > 0 ? known : indexOf(symbol, row.line) + 1;
    row.cells.push_back(known - 1);
}

ForeignMap SymbolRows::finish(bool padsShortRows) {
    // The commonest length is taken to be the right one, so that the odd row gets the blame.
    std::map<std::size_t, int> rowsOfLength;
    std::size_t width = 0;
    for (const Row& row : m_rows) {
        const std::size_t length = row.cells.size();
        const bool isCommonest = ++rowsOfLength[length] > rowsOfLength[width] && length != width;
        width = (padsShortRows ? length > width : isCommonest) ? length : width;
    }
    requireMapSize(static_cast<int>(width), std::ssize(m_rows));

    std::vector<Fault> faults;
    m_map.cells = {static_cast<int>(width), static_cast<int>(m_rows.size())};
    for (int y = 0; y < m_map.cells.height(); ++y) {
        Row& row = m_rows[y];
        if (row.cells.size() != width && !padsShortRows) {
            faults.push_back({row.line, Message::tr("this row has %1 cells, but the others have %2")
                                            .arg(row.cells.size())
                                            .arg(width)});
            continue;
        }
        if (row.cells.size() < width) {
            row.cells.resize(width, indexOf({}, row.line));
        }
        std::ranges::copy(row.cells, &m_map.cells[{0, y}]);
    }
    if (!faults.empty()) {
        throw FileError(std::move(faults));
    }
    return std::move(m_map);
}

} // namespace ravelin
