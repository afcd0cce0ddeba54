#include "views/menus/HelpSheet.h"

#include "model/storage/Files.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace ravelin {
namespace {

struct Advice {
    const char* picture;
    QString text;
};

struct KeyUse {
    QString keys;
    QString use;
};

QVBoxLayout* newHelpColumn(QWidget* page) {
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, theme::px(8), 8, 0);
    column->setSpacing(theme::px(12));
    return column;
}

void addAdvice(QVBoxLayout* column, const std::vector<Advice>& advice) {
    for (const auto& [picture, text] : advice) {
        auto* row = new QHBoxLayout;
        row->setSpacing(theme::px(14));
        row->addWidget(newIconLabel(picture, 34));
        row->addWidget(newParagraph(text, "body"), 1);
        column->addLayout(row);
    }
}

/// In two columns.
void addKeyUses(QVBoxLayout* column, const std::vector<KeyUse>& uses) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(theme::px(12));
    grid->setVerticalSpacing(theme::px(5));
    column->addLayout(grid);
    const int rows = static_cast<int>(uses.size() + 1) / 2;
    for (int index = 0; const auto& [keys, use] : uses) {
        const int left = index / rows * 2;
        QLabel* cap = newLabel(keys, "key");
        cap->setAlignment(Qt::AlignCenter);
        grid->addWidget(cap, index % rows, left, Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(newParagraph(use, "body"), index % rows, left + 1);
        grid->setColumnStretch(left + 1, 1);
        ++index;
    }
}

QString keysFrom(const KeyMap& keys, Command first, Command end) {
    return keys.text(first) + QStringLiteral(" … ") +
           keys.text(Command{std::to_underlying(end) - 1});
}

} // namespace

HelpSheet::HelpSheet(QWidget* window, const KeyMap& keys, Page first) : Sheet(window, 820) {
    addTitle(tr("Help"));
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(tr("Pages"));
    tabs->setDrawBase(false);
    auto* pages = new QStackedWidget;
    const auto addPage = [=](const QString& title) {
        QScrollArea* scroll = newScrollArea();
        scroll->setAccessibleName(title);
        scroll->setFocusPolicy(Qt::TabFocus);
        tabs->addTab(title);
        pages->addWidget(scroll);
        return scroll->widget();
    };
    fillBasics(addPage(tr("The basics")), keys);
    fillKeys(addPage(tr("Keys")), keys);
    fillDesigner(addPage(tr("Map designer")));
    fillAbout(addPage(tr("About")));
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    tabs->setCurrentIndex(std::to_underlying(first));

    column()->addWidget(tabs);
    column()->addWidget(pages, 1);
    column()->addWidget(newChoice("close", tr("Close"), {}, "main"), 0, Qt::AlignRight);
    setPanelHeight(610);
}

void HelpSheet::fillBasics(QWidget* page, const KeyMap& keys) {
    QVBoxLayout* column = newHelpColumn(page);
    addAdvice(
        column,
        {{"heart", tr("Enemies walk to your castle, and each that arrives costs lives. Outlast the "
                      "last wave to win.")},
         {"coin", tr("Pick a tower at the side, and click a place to build it. Kills pay for more. "
                     "A right click puts the tower back.")},
         {"upgrade", tr("Click a tower to upgrade it, choose its targets or sell it.")},
         {"wave", tr("%1 starts a wave, and %2 pauses. You can build during a pause.")
                      .arg(keys.text(Command::CallWave), keys.text(Command::Pause))},
         {"mode-maze", tr("On open ground, towers are walls: make the way long. One way must "
                          "always stay open.")},
         {"mode-siege", tr("In a siege you also send troops. Bring down the rival's castle before "
                           "yours falls.")},
         {"rewind", tr("Drag the timeline to go back to any moment. The game saves itself at each "
                       "wave, and Continue resumes it.")}});
    column->addStretch();
}

void HelpSheet::fillKeys(QWidget* page, const KeyMap& keys) {
    std::vector<KeyUse> uses{
        {keysFrom(keys, Command::Tower, Command::Ability), tr("Pick a tower")},
        {keysFrom(keys, Command::Ability, Command::End), tr("Pick an ability")},
        {QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText), tr("Pause menu")}};
    for (const Command command : KeyMap::commands()) {
        if (command < Command::Tower) {
            uses.push_back({keys.text(command), KeyMap::titleOf(command)});
        }
    }
    QVBoxLayout* column = newHelpColumn(page);
    addKeyUses(column, uses);
    column->addWidget(newParagraph(tr("The settings change all of these but Esc."), "small"));
    column->addStretch();
}

void HelpSheet::fillDesigner(QWidget* page) {
    QVBoxLayout* column = newHelpColumn(page);
    addAdvice(column,
              {{"road", tr("Paint a start and an end, join them with path, and put buildable tiles "
                           "beside it. The list of problems says what is missing.")},
               {"brush", tr("A right click picks a tile, Shift draws a line, and Esc cancels. The "
                            "wheel zooms. The middle button, or Space and a drag, pans.")},
               {"town", tr("Over the town, a drag moves it and the wheel resizes it. With the "
                           "right button held, the wheel resizes its zone.")}});
    addKeyUses(column, {{"B", tr("Brush")},
                        {"L", tr("Line")},
                        {"P", tr("Rectangle")},
                        {"F", tr("Fill")},
                        {"E", tr("Eraser")},
                        {"A", tr("Lay a road")},
                        {"O", tr("Route")},
                        {"T", tr("Town")},
                        {"R", tr("Select")},
                        {"W", tr("Wand")},
                        {"X, Y", tr("Flip")},
                        {"Z", tr("Rotate")},
                        {"F5", tr("Play the level, and come back")},
                        {"F6", tr("Have bots play it")}});
    column->addStretch();
}

void HelpSheet::fillAbout(QWidget* page) {
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(newLabel(QStringLiteral("Ravelin"), "title"));
    words->addWidget(newParagraph(tr("Version %1, on Qt %2").arg(RAVELIN_VERSION, qVersion())));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(theme::px(14));
    heading->addWidget(newIconLabel("ravelin", 60));
    heading->addLayout(words, 1);

    QVBoxLayout* column = newHelpColumn(page);
    column->addLayout(heading);
    for (const char* path : {":/legal/NOTICES.txt", ":/legal/LICENSE"}) {
        column->addWidget(newParagraph(readText(path).trimmed(), "small"));
    }
    column->addStretch();
}

} // namespace ravelin
