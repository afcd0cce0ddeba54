#include "views/theme/Art.h"

#include <QCache>
#include <QFile>
#include <QMutex>

namespace ravelin::art {
namespace {

/// The scale that resources/CMakeLists.txt renders at.
constexpr int sourceCellPixels = 256;
constexpr qsizetype mebibyte = qsizetype{1024} * 1024;

QString pathOf(const QString& name) {
    return QStringLiteral(":/art/%1.png").arg(name);
}

QImage render(const QString& name, int cellPixels) {
    if (cellPixels == sourceCellPixels) {
        return QImage(pathOf(name)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    const QImage source = picture(name, sourceCellPixels);
    const QSize size = source.size() * (static_cast<double>(cellPixels) / sourceCellPixels);
    return source.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

bool exists(const QString& name) {
    return QFile::exists(pathOf(name));
}

QImage picture(const QString& name, int cellPixels) {
    static QMutex mutex;
    // Apart, or each step of a zoom would push out the sources that the next one needs.
    static QCache<std::pair<QString, int>, QImage> sources(18 * mebibyte);
    static QCache<std::pair<QString, int>, QImage> scaled(6 * mebibyte);
    auto& cache = cellPixels == sourceCellPixels ? sources : scaled;
    const std::pair key{name, cellPixels};
    {
        const QMutexLocker lock(&mutex);
        if (const QImage* cached = cache.object(key)) {
            return *cached;
        }
    }
    QImage image = render(name, cellPixels);
    const QMutexLocker lock(&mutex);
    cache.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace ravelin::art
