#include "views/menus/MainMenu.h"

#include "model/live/Titles.h"
#include "views/menus/LevelCard.h"
#include "views/terrain/TerrainPainter.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

namespace ravelin {
namespace {

constexpr int sidebarWidth = 330;
constexpr int pageMargin = 34;
constexpr int cardGap = 16;

} // namespace

MainMenu::MainMenu(bool hasSaves, Difficulty difficulty)
    : m_shipped{new QGridLayout, {}},
      m_own{new QGridLayout, {}},
      m_ownTitle(newLabel(tr("Your levels"), "title")) {
    auto* contents = new QWidget;
    contents->setObjectName("contents");
    auto* page = new QVBoxLayout(contents);
    page->setContentsMargins(0, pageMargin, 0, pageMargin);
    page->setSpacing(cardGap);
    page->addStretch();
    auto* block = new QVBoxLayout;
    block->addLayout(newHeader(difficulty));
    block->addLayout(m_shipped.grid);
    block->addWidget(m_ownTitle);
    block->addLayout(m_own.grid);
    m_ownTitle->hide();
    auto* centred = new QHBoxLayout;
    centred->addStretch(1);
    centred->addLayout(block);
    centred->addStretch(1);
    page->addLayout(centred);
    page->addStretch();
    m_own.grid->setAlignment(Qt::AlignLeft);

    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(contents);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(newSidebar(hasSaves));
    row->addWidget(scroll, 1);
}

QWidget* MainMenu::newSidebar(bool hasSaves) {
    QFrame* sidebar = newFrame("bar");
    sidebar->setFixedWidth(sidebarWidth);
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(38, 10, 38, 12);
    column->setSpacing(7);
    column->addStretch(2);
    column->addWidget(newIconLabel("ravelin", 104), 0, Qt::AlignCenter);
    column->addWidget(newLabel(tr("Ravelin"), "logo"), 0, Qt::AlignCenter);
    column->addWidget(newLabel(tr("Hold the frontier."), "quiet"), 0, Qt::AlignCenter);
    column->addSpacing(14);

    const auto add = [&](const char* name, const QString& text, auto signal, const char* role) {
        QPushButton* button = newButton(name, text, role);
        button->setMaximumHeight(44);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        column->addWidget(button, 20);
        connect(button, &QPushButton::clicked, this, signal);
        return button;
    };
    if (hasSaves) {
        setFocusProxy(add("continue", tr("Continue"), &MainMenu::continueChosen, "main"));
    }
    add("load", tr("Load a game"), &MainMenu::loadChosen, "");
    add("replays", tr("Replays"), &MainMenu::replaysChosen, "");
    add("random", tr("Random level"), &MainMenu::randomChosen, "");
    add("designer", tr("Map designer"), [this] { emit editChosen({}); }, "");
    add("open", tr("Play a file…"), &MainMenu::openChosen, "");
    add("quit", tr("Quit"), &MainMenu::quitChosen, "");
    column->addStretch(3);
    column->addWidget(newLabel(tr("Version %1").arg(RAVELIN_VERSION), "small"), 0, Qt::AlignCenter);
    return sidebar;
}

QLayout* MainMenu::newHeader(Difficulty difficulty) {
    auto* row = new QHBoxLayout;
    auto* group = new QButtonGroup(this);
    row->setSpacing(6);
    row->addWidget(newLabel(tr("Choose a level"), "title"));
    row->addStretch();
    for (const Difficulty each : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
        QPushButton* button =
            newButton(namesOf(each)[static_cast<std::size_t>(each)], titleOf(each));
        button->setCheckable(true);
        button->setChecked(each == difficulty);
        group->addButton(button);
        connect(button, &QPushButton::clicked, this, [this, each] { emit difficultyChosen(each); });
        row->addWidget(button);
    }
    return row;
}

void MainMenu::addOwnLevels(const QStringList& paths) {
    m_ownTitle->setVisible(!paths.isEmpty());
    for (const QString& path : paths) {
        addCard(m_own, path);
    }
}

void MainMenu::addCard(Shelf& shelf, const QString& path) {
    auto* card = new LevelCard(path);
    connect(card, &LevelCard::clicked, this, [this, path] { emit levelChosen(path); });
    connect(card, &LevelCard::editChosen, this, [this, path] { emit editChosen(path); });
    shelf.cards.push_back(card);
    arrangeCards();
    if (focusProxy() == nullptr) {
        setFocusProxy(card);
    }
}

void MainMenu::arrangeCards() {
    const int room = width() - sidebarWidth - 2 * pageMargin + cardGap;
    const int columns = std::clamp(room / (LevelCard::cardSize.width() + cardGap), 1, 3);
    for (const Shelf* shelf : {&m_shipped, &m_own}) {
        for (int index = 0; index < std::ssize(shelf->cards); ++index) {
            shelf->grid->removeWidget(shelf->cards[index]);
            shelf->grid->addWidget(shelf->cards[index], index / columns, index % columns);
        }
    }
}

void MainMenu::resizeEvent(QResizeEvent* /*event*/) {
    arrangeCards();
}

void MainMenu::keyPressEvent(QKeyEvent* event) {
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && focused != nullptr) {
        focused->click();
    }
}

void MainMenu::paintEvent(QPaintEvent* /*event*/) {
    // Woods, painted small and stretched, which both blurs them and costs little.
    if (m_backdrop.isNull()) {
        m_backdrop =
            paintTerrain({TileGrid(12, 7), {}, {}, Biome::Meadow, 1}, {-160, -96, 640, 400}, 28);
        QPainter(&m_backdrop).fillRect(m_backdrop.rect(), theme::faded(theme::bars, 0.68));
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect({}, m_backdrop.size().scaled(size(), Qt::KeepAspectRatioByExpanding)),
                      m_backdrop);
}

} // namespace ravelin
