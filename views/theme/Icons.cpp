#include "views/theme/Icons.h"

#include "views/theme/Art.h"
#include "views/theme/Theme.h"

#include <QIconEngine>
#include <QPainter>

namespace ravelin {
namespace {

class SquareIcon : public QIconEngine {
public:
    explicit SquareIcon(std::function<QImage(int side)> draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new SquareIcon(m_draw); }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{64, 64}};
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(size.width(), size.height());
        if (side != m_plain.width()) {
            m_plain = QPixmap::fromImage(m_draw(side));
        }
        QPixmap picture = m_plain;
        if (mode == QIcon::Disabled && !picture.isNull()) {
            QPainter fader(&picture);
            fader.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            fader.fillRect(picture.rect(), theme::faded(Qt::black, 0.35));
        }
        return picture;
    }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(
            box, pixmap(box.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    std::function<QImage(int)> m_draw;
    /// At the size last asked for.
    QPixmap m_plain;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new SquareIcon([name](int side) { return art::picture("icons/" + name, side); }));
}

QIcon iconShowing(const QImage& picture) {
    return QIcon(new SquareIcon([picture](int side) {
        return picture.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }));
}

} // namespace ravelin
