// The waves' chart and table, and the buttons that change them.
#pragma once

#include "model/live/LevelModel.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QStackedLayout;

namespace ravelin {

class WaveChart;
class WaveTable;

class WavePanel : public QWidget {
    Q_OBJECT
public:
    WavePanel(LevelModel& model, QWidget* parent);

    /// From 1.
    void goToWave(int number);

private:
    /// Changes the waves, and returns the event to go to.
    using Edit = std::function<EventPlace(std::vector<Wave>&, EventPlace current)>;

    QHBoxLayout* newButtonRow();
    QWidget* newEmptyPage();
    WaveEvent firstSpawn() const;
    void edit(const QString& text, const Edit& how);
    void addWave();
    void addEvent(const WaveEvent& event);
    void duplicate();
    void move(int step);
    void remove();
    void refresh();

    LevelModel& m_model;
    WaveChart* m_chart;
    WaveTable* m_table;
    QStackedLayout* m_pages;
    QLabel* m_emptyNote;
    QPushButton* m_adopt;
    /// Those that act on the current event.
    std::vector<QPushButton*> m_rowButtons;
};

} // namespace ravelin
