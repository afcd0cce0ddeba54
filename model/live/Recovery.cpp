#include "model/live/Recovery.h"

#include "model/base/NodeReader.h"
#include "model/storage/Files.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "model/storage/Safekeeping.h"

#include <QUuid>
#include <QtConcurrentRun>

namespace ravelin {

Recovery::Recovery(const QString& path) : m_path(path), m_claim(claim(path)) {
    connect(&m_writer, &QFutureWatcherBase::finished, this, [this] {
        if (!m_writer.result().isEmpty()) {
            emit failed(m_writer.result());
        }
    });
}

Recovery::Recovery(const QDir& folder)
    : Recovery(
          folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json"))) {}

Recovery::~Recovery() {
    m_writer.waitForFinished();
}

std::unique_ptr<Recovery> Recovery::abandonedIn(const QDir& folder) {
    for (const QFileInfo& file : folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (std::unique_ptr<Recovery> copy(new Recovery(file.filePath())); copy->m_claim) {
            return copy;
        }
    }
    return nullptr;
}

Recovery::Contents Recovery::read() const {
    try {
        Node tree = decodeJson(readText(m_path));
        Contents contents{levelFrom(tree.take("level")), fromNode<QString>(tree["path"])};
        rulesFrom(contents.level.rules);
        return contents;
    } catch (FileError& error) {
        error.blame(setAside(m_path));
        throw;
    }
}

void Recovery::write(Contents contents) {
    m_writer.waitForFinished();
    m_writer.setFuture(QtConcurrent::run([path = m_path, contents = std::move(contents)] {
        try {
            writeFile(path, encodeJson(Node(Node::Record{{"path", Node(contents.path)},
                                                         {"level", treeOf(contents.level)}})));
            return QString();
        } catch (const FileError& error) {
            return error.text();
        }
    }));
}

void Recovery::discard() {
    m_writer.waitForFinished();
    QFile::remove(m_path);
}

} // namespace ravelin
