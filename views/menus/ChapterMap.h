// One chapter of the campaign as a stretch of country, with a road that leads through its levels.
#pragma once

#include "model/live/Campaign.h"

#include <QFutureWatcher>
#include <QWidget>

namespace ravelin {

class LevelCard;

class ChapterMap : public QWidget {
    Q_OBJECT
public:
    ChapterMap(const Campaign& campaign, Campaign::Chapter chapter, const Progress& progress);

    const Campaign::Chapter& chapter() const { return m_chapter; }
    LevelCard* cardOf(int stop) const { return m_cards[stop - m_chapter.first]; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Campaign::Chapter m_chapter;
    std::vector<LevelCard*> m_cards;
    QImage m_country;
    /// The country is painted on another thread.
    QFutureWatcher<QImage> m_painting;
};

} // namespace ravelin
