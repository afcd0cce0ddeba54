// Gathers an array's cells row by row, within the limit on a map's size.
#pragma once

#include "model/exchange/ForeignMap.h"

namespace ravelin {

class SymbolRows {
public:
    void beginRow(int line);
    /// An empty symbol is a blank.
    void add(QStringView symbol);

    /// Rows of unequal length are an error, unless `padsShortRows`. Throws a FileError.
    ForeignMap finish(bool padsShortRows);

private:
    struct Row {
        int line;
        std::vector<ForeignMap::SymbolIndex> cells;
    };

    ForeignMap::SymbolIndex indexOf(QStringView symbol, int line);

    ForeignMap m_map;
    std::vector<Row> m_rows;
    QHash<QStringView, ForeignMap::SymbolIndex> m_indices;
    /// One more than the index of each one-letter symbol, which spares most cells a hash.
    std::array<int, 128> m_letters{};
};

} // namespace ravelin
