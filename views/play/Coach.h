// Shows a game's lessons one at a time, each when it is due and only once.
#pragma once

#include "views/play/Lessons.h"
#include "views/play/PlayScreen.h"
#include "views/settings/Settings.h"

namespace ravelin {

class HintCard;

class Coach : public QObject {
    Q_OBJECT
public:
    Coach(PlayScreen& screen, Settings& settings, Lessons::Course course);

signals:
    void hintShown();

private:
    void plan();
    void follow();
    void withholdTowers();
    void learn(std::vector<Lesson>::iterator first, std::vector<Lesson>::iterator last);
    void show(const Lesson& lesson);
    void putCardAway();
    void finish();
    void countReading(double seconds);

    PlayScreen& m_screen;
    Settings& m_settings;
    Lessons::Course m_course;
    /// Those not yet learnt. While there is a card, it shows the first.
    std::vector<Lesson> m_lessons;
    /// The towers that are held back, and how many waves must have begun.
    std::map<int, int> m_arrivals;
    QPointer<HintCard> m_card;
    /// How long the card has been up while the game ran, in seconds.
    double m_read = 0;
};

} // namespace ravelin
