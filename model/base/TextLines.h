// Splits text as people type it into numbered lines and their fields.
#pragma once

#include "model/base/FileError.h"

#include <QList>
#include <QStringView>

#include <functional>
#include <optional>
#include <vector>

namespace ravelin {

struct TextLine {
    int number = 0;
    QStringView text;
};

/// At any kind of line end. Blank lines and Markdown's fences are counted but left out. The lines
/// point into `text`.
std::vector<TextLine> splitLines(QStringView text);

/// Trimmed, and without the quotes that a spreadsheet puts around a field.
QStringView unquoted(QStringView field);

/// Splits at commas, semicolons or tabs, or else at spaces. Fields are trimmed and unquoted, and
/// the empty ones that a spreadsheet leaves at the end are dropped.
QList<QStringView> splitFields(QStringView line);

/// Also as a spreadsheet writes one: 2.0 or 2E+00. Not 2.000, which may mean two thousand.
std::optional<std::int64_t> wholeNumberOf(QStringView field);

/// Throws a FileError that names `what` unless `field` is a whole number within the bounds.
std::int64_t numberIn(QStringView field, const QString& what, std::int64_t least,
                      std::int64_t most);

/// Calls `read(fields, lineNumber)` for each line with fields before its `#` comment. What `read`
/// throws is gathered, so that one FileError reports every faulty line.
void readRecords(const std::vector<TextLine>& lines,
                 const std::function<void(const QList<QStringView>&, int)>& read);

} // namespace ravelin
