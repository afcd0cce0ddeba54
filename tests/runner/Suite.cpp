#include "tests/runner/Suite.h"

#include "model/storage/Files.h"

namespace ravelin {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const FileError& error) {
        return error.text();
    }
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    writeFile(filePath(name), bytes);
    return filePath(name);
}

char* toString(Cell cell) {
    return QTest::toString(QPoint(cell.x, cell.y));
}

} // namespace ravelin
