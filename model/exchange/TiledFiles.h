// The tilesets and templates that a Tiled map names.
#pragma once

#include "model/base/Node.h"

#include <QDir>

#include <map>

namespace ravelin::tiled {

class Files {
public:
    /// `folder` is the map's.
    explicit Files(const QDir& folder) : m_folder(folder) {}

    /// Each is read once, but counts toward the limit on a file's size whenever it is asked for,
    /// so that a small map cannot multiply a large template. Throws a FileError.
    const Node& named(const QString& name);

private:
    struct File {
        Node tree;
        qint64 bytes = 0;
    };

    void count(qint64 bytes);

    QDir m_folder;
    std::map<QString, File> m_files;
    qint64 m_bytes = 0;
};

} // namespace ravelin::tiled
