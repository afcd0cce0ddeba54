// A node tree as a QDataStream: the magic, then each top-level child packed, under its own
// checksum.
#pragma once

#include "model/base/Node.h"

#include <QIODevice>

namespace ravelin {

/// The root must be a record.
QByteArray encodeBinary(const Node& tree);

/// With `lastWanted`, reading stops after that child, so that a list of saves need not read them
/// whole. Throws a FileError.
Node decodeBinary(QIODevice& device, std::string_view lastWanted = {});

/// Throws a FileError unless every checksum matches. It unpacks nothing.
void verifyBinary(QIODevice& device);

} // namespace ravelin
