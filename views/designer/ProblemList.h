// What is wrong with the level, kept up to date as it is painted.
#pragma once

#include "views/tools/Workbench.h"

#include <QListWidget>

namespace ravelin {

class ProblemList : public QListWidget {
    Q_OBJECT
public:
    ProblemList(const Workbench& bench, QWidget* parent);

    QSize sizeHint() const override { return {250, 300}; }

signals:
    void cellChosen(ravelin::Cell cell);
    /// From 1.
    void waveChosen(int number);

private:
    void refresh(const std::vector<Problem>& problems);

    std::optional<std::vector<Problem>> m_shown;
};

} // namespace ravelin
