#include "views/menus/ChapterMap.h"

#include "views/menus/LevelCard.h"
#include "views/terrain/TerrainPainter.h"
#include "views/theme/Theme.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace ravelin {
namespace {

/// The country is this many cells wide, whatever the window.
constexpr int countryWidth = 36;

/// As shares of the map's width and height. The stops are high and low by turns.
QPointF placeOfStop(int index, int count) {
    constexpr double edge = 0.125;
    return {count == 1 ? 0.5 : std::lerp(edge, 1 - edge, 1.0 * index / (count - 1)),
            index % 2 == 0 ? 0.73 : 0.27};
}

Landscape countryOf(const Campaign::Chapter& chapter, int rows) {
    Landscape country{TileGrid(countryWidth, rows),
                      {},
                      {},
                      chapter.biome,
                      static_cast<std::uint32_t>(chapter.first + 7)};
    const auto cellOf = [&](QPointF share) {
        return Cell{qFloor(share.x() * countryWidth), qFloor(share.y() * rows)};
    };
    const Tile liquid = chapter.biome == Biome::Volcanic ? Tile::Lava : Tile::Water;
    const std::array features{Tile::Forest, liquid, Tile::Rock};
    for (int index = 0; index < chapter.count; ++index) {
        const QPointF stop = placeOfStop(index, chapter.count);
        const Cell middle = cellOf({stop.x(), index % 2 == 0 ? 0.04 : 0.97});
        country.tiles.bounds().forEach([&](Cell cell) {
            const Cell away = cell - middle;
            if (away.x * away.x + 2 * away.y * away.y + away.x * away.y <= 4) {
                country.tiles[cell] = features[(index + chapter.first / 6) % features.size()];
            }
        });
    }
    QPolygonF way{{-2, cellOf(placeOfStop(0, chapter.count)).y + 0.5}};
    for (int index = 0; index < chapter.count; ++index) {
        const Cell stop = cellOf(placeOfStop(index, chapter.count));
        way << QPointF(stop.x + 0.5, way.last().y()) << QPointF(stop.x + 0.5, stop.y + 0.5);
    }
    country.routes << (way << QPointF(countryWidth + 2, way.last().y()));
    return country;
}

QImage paintCountry(const Campaign::Chapter& chapter, QSize pixels) {
    const int cellPixels = std::max((pixels.width() + countryWidth - 1) / countryWidth, 4);
    return paintTerrain(countryOf(chapter, std::max(pixels.height() / cellPixels, 1)), {{}, pixels},
                        cellPixels);
}

} // namespace

ChapterMap::ChapterMap(const Campaign& campaign, Campaign::Chapter chapter,
                       const Progress& progress)
    : m_chapter(chapter) {
    for (int stop = chapter.first; chapter.contains(stop); ++stop) {
        auto* card = new LevelCard(campaign[stop].shipped.path(), stop - chapter.first);
        card->setParent(this);
        card->setCheckable(true);
        card->setStars(progress.starsOf(campaign[stop].shipped.id));
        card->setPlaceInCampaign(stop + 1, campaign.isOpen(stop, progress));
        m_cards.push_back(card);
    }
    connect(&m_painting, &QFutureWatcherBase::finished, this, [this] {
        m_country = m_painting.future().takeResult();
        update();
    });
}

void ChapterMap::resizeEvent(QResizeEvent* /*event*/) {
    constexpr double aspect = 1.42;
    const double wide = std::min({width() * 0.175, height() * 0.39 * aspect, 1.0 * theme::px(330)});
    for (int index = 0; index < std::ssize(m_cards); ++index) {
        const QPointF place = placeOfStop(index, m_chapter.count);
        QRect box(0, 0, qRound(wide), qRound(wide / aspect));
        box.moveCenter({qRound(place.x() * width()), qRound(place.y() * height())});
        m_cards[index]->setGeometry(box);
    }
}

void ChapterMap::hideEvent(QHideEvent* /*event*/) {
    m_country = {};
}

void ChapterMap::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatioF();
    if (m_country.size() != pixels && !m_painting.isRunning()) {
        m_painting.setFuture(QtConcurrent::run(paintCountry, m_chapter, pixels));
    }
    QPainter painter(this);
    painter.drawImage(rect(), m_country);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(Qt::black, 0.3));
    for (const LevelCard* card : m_cards) {
        painter.drawRoundedRect(card->geometry().translated(4, 6), theme::px(12), theme::px(12));
    }
}

} // namespace ravelin
