// A tower's numbers as bars and figures, before and after an upgrade.
#pragma once

#include "model/rules/TowerKind.h"

#include <QWidget>

namespace ravelin {

class StatTable : public QWidget {
    Q_OBJECT
public:
    struct Row {
        QString label;
        QString now;
        /// Empty when it stays as it is.
        QString next;
        /// As shares of the most that this kind of tower ever reaches.
        double nowShare = 0;
        double nextShare = 0;
    };

    /// Its height stays the same whichever of the following grades is `next`.
    void compare(const TowerKind& kind, Grade now, std::optional<Grade> next);
    const std::vector<Row>& rows() const { return m_rows; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Row> m_rows;
};

} // namespace ravelin
