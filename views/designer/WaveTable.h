// The events of the level's waves, each cell with an editor that suits it.
#pragma once

#include "model/live/LevelModel.h"

#include <QTableView>

namespace ravelin {

class WaveTable : public QTableView {
    Q_OBJECT
public:
    WaveTable(LevelModel& model, QWidget* parent);

    std::optional<EventPlace> currentPlace() const;
    /// Sorted.
    std::vector<EventPlace> selectedPlaces() const;
    /// The nearest that there is.
    void goTo(EventPlace place);

    QSize sizeHint() const override { return {480, 150}; }

signals:
    void removeRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    WaveModel& m_waves;
};

} // namespace ravelin
