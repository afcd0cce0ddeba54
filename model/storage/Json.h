// A node tree as JSON, laid out to diff well.
#pragma once

#include "model/base/Node.h"

namespace ravelin {

/// What is short stays on one line. A list of strings has one a line. Bytes become base64.
QByteArray encodeJson(const Node& tree);

/// Every node knows its line, and records keep the file's order. Throws a FileError.
Node decodeJson(const QString& text);

} // namespace ravelin
