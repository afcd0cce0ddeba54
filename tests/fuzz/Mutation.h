// Changes to a file that keep its syntax, checksums and compression right, so that they reach what
// lies behind those. Now and then the bytes themselves are changed instead.
#pragma once

#include "model/base/Random.h"

#include <QByteArray>

namespace ravelin::fuzz {

/// These two throw a FileError for a file that is not in their encoding.
QByteArray mutatedBinary(const QByteArray& file, Random& random);
QByteArray mutatedJson(const QByteArray& file, Random& random);
/// Puts an extreme in place of one of a text's numbers.
QByteArray mutatedText(const QByteArray& file, Random& random);

/// libFuzzer's own changes.
QByteArray mutatedBytes(QByteArray bytes);

} // namespace ravelin::fuzz
