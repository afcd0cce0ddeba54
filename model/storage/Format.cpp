#include "model/storage/Format.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"

namespace ravelin {

Node Format::stamp(Node content) const {
    Node::Record& record = *content.as<Node::Record>();
    record.insert(record.begin(), {{"format", Node(name)}, {"version", Node(version())}});
    return content;
}

Node Format::open(Node tree) const {
    const Node format = tree.take("format");
    if (!format.isNull() && format != Node(name)) {
        const auto* other = format.as<QString>();
        throw FileError(Message::tr("expected a file of format %1, not %2")
                            .arg(inQuotes(name), inQuotes(other != nullptr ? *other : QString())),
                        format.line());
    }
    const Node stated = tree.take("version");
    const auto* number = stated.as<std::int64_t>();
    if (!stated.isNull() && (number == nullptr || *number < 1)) {
        throw FileError(Message::tr("the version must be a whole number from 1"), stated.line());
    }
    const std::int64_t found = number != nullptr ? *number : 1;
    if (found > version()) {
        throw FileError(
            Message::tr("written by a newer release of Ravelin (format version %1; this "
                        "release reads up to %2)")
                .arg(found)
                .arg(version()),
            stated.line());
    }
    for (std::int64_t from = found; from < version(); ++from) {
        migrations[from - 1](tree);
    }
    return tree;
}

} // namespace ravelin
