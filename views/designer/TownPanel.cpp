#include "views/designer/TownPanel.h"

#include "model/workshop/Shaping.h"
#include "views/theme/Widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace ravelin {

TownPanel::TownPanel(LevelModel& model, QWidget* parent)
    : QWidget(parent),
      m_model(model),
      m_hasTown(new QCheckBox(tr("The goal is a town"))),
      m_numbers(new QWidget(this)) {
    const std::array<std::pair<const char*, QString>, 5> fields{{{"townX", tr("X")},
                                                                 {"townY", tr("Y")},
                                                                 {"townWidth", tr("Width")},
                                                                 {"townHeight", tr("Height")},
                                                                 {"townZone", tr("Zone")}}};
    auto* grid = new QGridLayout(m_numbers);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    for (int index = 0; index < std::ssize(fields); ++index) {
        m_boxes[index] = newSpinBox(fields[index].first, 0, limits::mapSide, 0);
        m_boxes[index]->setProperty("role", "slim");
        m_boxes[index]->setAccessibleName(fields[index].second);
        grid->addWidget(newLabel(fields[index].second, "small"), index / 2, index % 2 * 2);
        grid->addWidget(m_boxes[index], index / 2, index % 2 * 2 + 1);
        connect(m_boxes[index], &QSpinBox::valueChanged, this, &TownPanel::apply);
    }
    m_hasTown->setObjectName("hasTown");
    m_hasTown->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 6);
    column->addWidget(m_hasTown);
    column->addWidget(m_numbers);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_hasTown, &QCheckBox::clicked, this, [this](bool hasTown) {
        m_model.edit(hasTown ? tr("Place the town") : tr("Remove the town"), [&](Level& level) {
            const CellRect map = level.tiles.bounds();
            level.town =
                hasTown ? std::optional(Town{
                              keptWithin({map.width / 2 - 1, map.height / 2 - 1, 3, 3}, map), 2})
                        : std::nullopt;
        });
    });
    connect(&model, &LevelModel::changed, this, &TownPanel::refresh);
    refresh();
}

void TownPanel::apply() {
    m_model.edit(tr("Change the town"), [this](Level& level) {
        const CellRect area{m_boxes[0]->value(), m_boxes[1]->value(), m_boxes[2]->value(),
                            m_boxes[3]->value()};
        level.town = Town{keptWithin(area, level.tiles.bounds()), m_boxes[4]->value()};
    });
    refresh();
}

void TownPanel::refresh() {
    const std::optional<Town>& town = m_model.level().town;
    m_hasTown->setChecked(town.has_value());
    const bool wasShown = m_numbers->isVisibleTo(this);
    m_numbers->setVisible(town.has_value());
    if (wasShown != town.has_value()) {
        emit grewOrShrank();
    }
    const Town shown = town.value_or(Town{});
    const std::array values{shown.area.x, shown.area.y, shown.area.width, shown.area.height,
                            shown.margin};
    for (std::size_t index = 0; index < values.size(); ++index) {
        const QSignalBlocker quiet(m_boxes[index]);
        m_boxes[index]->setValue(values[index]);
    }
}

} // namespace ravelin
