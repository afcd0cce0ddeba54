// The name and version at the top of every file, and the steps that bring an old tree up to date.
#pragma once

#include "model/base/Node.h"

#include <functional>

namespace ravelin {

struct Format {
    QString name;
    /// The first takes a tree from version 1 to 2, and so on.
    std::vector<std::function<void(Node&)>> migrations;

    std::int64_t version() const { return std::ssize(migrations) + 1; }

    /// The record, with the format and version before its children.
    Node stamp(Node content) const;

    /// Undoes `stamp`, and migrates. A file that people typed may have no stamp, and is then
    /// version 1. Throws a FileError for another format or a newer version.
    Node open(Node tree) const;
};

} // namespace ravelin
