#include "views/designer/TilePalette.h"

#include "views/board/BoardScene.h"
#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

namespace ravelin {
namespace {

constexpr QSize cardSize(72, 80);
constexpr int pictureSide = 46;

class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return theme::px(cardSize);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(isChosen ? QPen(theme::action, 2) : QPen(Qt::NoPen));
        painter->setBrush(isChosen || option.state.testFlag(QStyle::State_MouseOver)
                              ? theme::raised
                              : theme::cards);
        painter->drawRoundedRect(card, theme::cornerRadius, theme::cornerRadius);
        drawLine(
            *painter, {card.left(), card.bottom() - theme::px(21), card.width(), theme::px(18)},
            Qt::AlignHCenter, index.data().toString(), theme::font(12, QFont::Medium), theme::text);
        const int side = theme::px(pictureSide);
        const QRect picture(card.center().x() - side / 2 + 1, card.top() + theme::px(7), side,
                            side);
        QPainterPath frame;
        frame.addRoundedRect(picture, 6, 6);
        painter->setClipPath(frame);
        painter->drawImage(picture, index.data(Qt::UserRole).value<QImage>());
        painter->restore();
    }
};

} // namespace

TilePalette::TilePalette(Workbench& bench, QWidget* parent) : QListWidget(parent), m_bench(bench) {
    setProperty("role", "cards");
    setAccessibleName(tr("Tiles"));
    setItemDelegate(new TileDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setMinimumWidth(2 * theme::px(cardSize.width()) + theme::px(14));
    setResizeMode(Adjust);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    for (const Tile tile : allTiles) {
        auto* item = new QListWidgetItem(titleOf(tile), this);
        QStringList facts{tr("Code %1").arg(static_cast<int>(tile))};
        facts << (walkWeight(tile) > 0 ? tr("Walk weight %1").arg(walkWeight(tile))
                                       : tr("Nothing walks here"));
        facts << (isBuildable(tile) ? tr("Towers can stand here") : QString());
        item->setToolTip(plainTip(titleOf(tile), facts.join(u'\n').trimmed()));
    }
    const auto follow = [this] {
        setCurrentRow(
            static_cast<int>(std::ranges::find(allTiles, m_bench.tile()) - allTiles.begin()));
    };
    connect(this, &QListWidget::pressed, this,
            [this](const QModelIndex& index) { m_bench.setTile(allTiles[index.row()]); });
    connect(&bench, &Workbench::changed, this, follow);
    connect(&bench.model, &LevelModel::changed, this, &TilePalette::drawPictures);
    follow();
}

void TilePalette::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    // The first pictures wait until the window is up.
    if (!m_look) {
        QTimer::singleShot(0, this, &TilePalette::drawPictures);
    }
}

QSize TilePalette::sizeHint() const {
    const QSize card = theme::px(cardSize);
    return {3 * card.width() + theme::px(14), 4 * card.height() + 4};
}

void TilePalette::drawPictures() {
    const std::pair look{m_bench.model.level().biome, m_bench.model.level().mode};
    if (std::exchange(m_look, look) == look) {
        return;
    }
    // A small level with every tile in it, spaced so that they do not touch.
    constexpr int spacing = 3;
    Level sampler;
    sampler.biome = look.first;
    sampler.mode = look.second;
    sampler.tiles = TileGrid(spacing * static_cast<int>(allTiles.size()), spacing);
    for (int index = 0; index < count(); ++index) {
        const Tile tile = allTiles[index];
        const Cell centre{spacing * index + 1, 1};
        const bool isRoad = tile == Tile::Path || tile == Tile::Start;
        paint(sampler, brushAt(centre, tile == Tile::Field ? 3 : 1), tile);
        // Trees keep away from pads, which leaves the ground bare between these two.
        paint(sampler,
              tile == Tile::Ground ? Cells{centre - Cell{0, 1}, centre + Cell{0, 1}} : Cells{},
              Tile::Buildable);
        paint(sampler, isRoad ? Cells{centre - Cell{1, 0}, centre + Cell{1, 0}} : Cells{},
              Tile::Path);
    }
    const int side = qCeil(theme::px(pictureSide) * devicePixelRatioF());
    const int cellPixels = side * 9 / 10;
    const TileModel tiles(sampler);
    QImage all(sampler.tiles.width() * cellPixels, side, QImage::Format_RGB32);
    BoardScene(tiles).paintInto(all, {1.0 * cellPixels, {0, (side - spacing * cellPixels) / 2}});
    for (int index = 0; index < count(); ++index) {
        item(index)->setData(
            Qt::UserRole,
            all.copy((2 * index + 1) * spacing * cellPixels / 2 - side / 2, 0, side, side));
    }
}

} // namespace ravelin
