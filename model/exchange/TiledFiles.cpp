#include "model/exchange/TiledFiles.h"

#include "model/base/FileError.h"
#include "model/base/Limits.h"
#include "model/base/Message.h"
#include "model/exchange/TiledTree.h"
#include "model/storage/Files.h"
#include "model/storage/References.h"

namespace ravelin::tiled {

const Node& Files::named(const QString& name) {
    const QString path = referencedPath(m_folder, name);
    if (const auto known = m_files.find(path); known != m_files.end()) {
        count(known->second.bytes);
        return known->second.tree;
    }
    const qint64 bytes = openFile(path)->size();
    count(bytes);
    Node tree = inFile(path, [&] { return decode(readText(path)); });
    return m_files.emplace(path, File{std::move(tree), bytes}).first->second.tree;
}

void Files::count(qint64 bytes) {
    m_bytes += bytes;
    if (m_bytes > limits::fileBytes) {
        throw FileError(Message::tr("the tilesets and templates, counted each time they are used, "
                                    "are past the limit of %1 MiB")
                            .arg(limits::fileBytes >> 20));
    }
}

} // namespace ravelin::tiled
