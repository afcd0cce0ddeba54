#include "views/designer/LevelSheets.h"

#include "model/live/Titles.h"
#include "model/workshop/Shaping.h"
#include "views/board/BoardScene.h"
#include "views/board/Looks.h"
#include "views/menus/FormSheet.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>
#include <QToolButton>

namespace ravelin {
namespace {

class LevelSheets {
    Q_DECLARE_TR_FUNCTIONS(ravelin::LevelSheets)
};

QSpinBox* withSuffix(QSpinBox* box, const QString& suffix) {
    box->setSuffix(suffix);
    return box;
}

} // namespace

void openNewLevelSheet(QWidget* window, const std::function<void(Level)>& then) {
    const std::array<std::pair<const char*, QString>, 5> templates{
        {{"empty", LevelSheets::tr("Empty")},
         {"road", LevelSheets::tr("Road")},
         {"maze", LevelSheets::tr("Maze")},
         {"town", LevelSheets::tr("Town")},
         {"siege", LevelSheets::tr("Siege")}}};
    const QSize pictureSize = theme::px(QSize(112, 72));
    auto* sheet = new FormSheet(window, LevelSheets::tr("New level"), 830);
    auto* kinds = new QButtonGroup(sheet);
    auto* row = sheet->add(LevelSheets::tr("Template"), new QHBoxLayout);
    for (int kind = 0; kind < std::ssize(templates); ++kind) {
        auto* button = new QToolButton;
        button->setObjectName(templates[kind].first);
        button->setText(templates[kind].second);
        button->setIcon(QPixmap::fromImage(
            pictureOf(levelFromTemplate(static_cast<Template>(kind), 15, 9), pictureSize * 2)));
        button->setIconSize(pictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        kinds->addButton(button, kind);
        row->addWidget(button);
    }
    QSpinBox* width =
        sheet->add(LevelSheets::tr("Width"), newSpinBox("width", 1, limits::mapSide, 21));
    QSpinBox* height =
        sheet->add(LevelSheets::tr("Height"), newSpinBox("height", 1, limits::mapSide, 11));
    QObject::connect(kinds, &QButtonGroup::idToggled, sheet, [=] {
        for (QSpinBox* side : {width, height}) {
            side->setMinimum(static_cast<Template>(kinds->checkedId()) == Template::Empty
                                 ? 1
                                 : smallestTemplate);
        }
    });
    kinds->button(static_cast<int>(Template::Road))->setChecked(true);
    sheet->openWith(LevelSheets::tr("Create"), [=] {
        then(levelFromTemplate(static_cast<Template>(kinds->checkedId()), width->value(),
                               height->value()));
    });
    kinds->checkedButton()->setFocus();
}

void openResizeSheet(QWidget* window, LevelModel& model) {
    const TileGrid& tiles = model.level().tiles;
    auto* sheet = new FormSheet(window, LevelSheets::tr("Resize the map"), 360);
    QSpinBox* width = sheet->add(LevelSheets::tr("Width"),
                                 newSpinBox("width", 1, limits::mapSide, tiles.width()));
    QSpinBox* height = sheet->add(LevelSheets::tr("Height"),
                                  newSpinBox("height", 1, limits::mapSide, tiles.height()));
    auto* grid = sheet->add(LevelSheets::tr("Anchor"), new QGridLayout);
    grid->setSpacing(4);
    grid->setAlignment(Qt::AlignLeft);
    auto* anchors = new QButtonGroup(sheet);
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    for (int place = 0; place < arrows.size(); ++place) {
        QPushButton* button = newButton("", arrows[place], "chip");
        button->setObjectName(QStringLiteral("anchor%1").arg(place));
        button->setCheckable(true);
        button->setChecked(place == 0);
        button->setFixedSize(theme::px(QSize(38, 38)));
        anchors->addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    sheet->openWith(LevelSheets::tr("Resize"), [=, &model] {
        model.edit(LevelSheets::tr("Resize"), [&](Level& level) {
            resize(level, width->value(), height->value(),
                   {anchors->checkedId() % 3, anchors->checkedId() / 3});
        });
    });
}

void openGrowthSheet(QWidget* window, LevelModel& model) {
    const GrowthRule usual;
    const int next =
        std::min(static_cast<int>(model.level().waves.waves.size()) + 1, limits::waves);
    auto* sheet = new FormSheet(window, LevelSheets::tr("Fill a range of waves"));
    QSpinBox* first =
        sheet->add(LevelSheets::tr("From wave"), newSpinBox("firstWave", 1, next, next));
    QSpinBox* last = sheet->add(LevelSheets::tr("To wave"),
                                newSpinBox("lastWave", next, limits::waves, next + 9));
    QObject::connect(first, &QSpinBox::valueChanged, last, &QSpinBox::setMinimum);
    auto* enemy = sheet->add(LevelSheets::tr("Enemy"), new QComboBox);
    for (const EnemyKind& kind : model.rules().enemies) {
        enemy->addItem(iconOf(kind), titleOf(kind), kind.id);
    }
    const QString percent = LevelSheets::tr("%");
    QSpinBox* count = sheet->add(LevelSheets::tr("Count at first"),
                                 newSpinBox("count", 1, limits::enemiesInWave, usual.count));
    QSpinBox* more = sheet->add(LevelSheets::tr("More each wave"),
                                newSpinBox("more", 0, limits::enemiesInWave, usual.moreEachWave));
    QSpinBox* growth = sheet->add(LevelSheets::tr("Growth each wave"),
                                  withSuffix(newSpinBox("growth", 0, 1000, 0), percent));
    QSpinBox* interval =
        sheet->add(LevelSheets::tr("Interval at first"),
                   withSuffix(newSpinBox("interval", 0, limits::millis, usual.interval.value),
                              LevelSheets::tr(" ms")));
    QSpinBox* quicker =
        sheet->add(LevelSheets::tr("Quicker each wave"),
                   withSuffix(newSpinBox("quicker", 0, 99, usual.quickerEachWave.value), percent));
    auto* existing = sheet->add(LevelSheets::tr("Events there now"), new QComboBox);
    existing->addItems({LevelSheets::tr("Keep"), LevelSheets::tr("Replace")});
    QPushButton* fill = sheet->openWith(LevelSheets::tr("Fill"), [=, &model] {
        const GrowthRule rule{first->value(),
                              last->value(),
                              enemy->currentData().toString(),
                              count->value(),
                              more->value(),
                              Percent{growth->value()},
                              Millis{interval->value()},
                              Percent{quicker->value()},
                              existing->currentIndex() == 1};
        model.edit(LevelSheets::tr("Fill waves %1 to %2").arg(rule.firstWave).arg(rule.lastWave),
                   [&](Level& level) { fillWaves(level.waves.waves, rule); });
    });
    fill->setEnabled(enemy->count() > 0);
}

} // namespace ravelin
