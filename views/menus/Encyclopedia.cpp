#include "views/menus/Encyclopedia.h"

#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/play/Catalogue.h"
#include "views/play/Offers.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QGridLayout>
#include <QListWidget>
#include <QScrollArea>

namespace ravelin {
namespace {

struct StatColumn {
    QIcon picture;
    QString title;
    std::vector<StatLine> lines;
};

StatLine priceLine(Money price) {
    return {Encyclopedia::tr("Price"), 0, amountText(price.value)};
}

/// A row for each label that any of the columns has.
QFrame* newStatCard(const std::vector<StatColumn>& columns) {
    constexpr int headingRows = 2;
    QFrame* card = newFrame("card");
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(QMargins(14, 10, 14, 12));
    grid->setVerticalSpacing(4);
    QStringList labels;
    for (int index = 1; const StatColumn& column : columns) {
        if (!column.picture.isNull()) {
            grid->addWidget(newIconLabel(column.picture, 56), 0, index, Qt::AlignCenter);
        }
        if (!column.title.isEmpty()) {
            QLabel* title = newParagraph(column.title, "eyebrow");
            title->setAlignment(Qt::AlignCenter);
            grid->addWidget(title, 1, index);
        }
        for (const StatLine& line : column.lines) {
            if (!labels.contains(line.label)) {
                grid->addWidget(newLabel(line.label, "quiet"), headingRows + labels.size(), 0);
                labels << line.label;
            }
            grid->addWidget(newLabel(line.text), headingRows + labels.indexOf(line.label), index,
                            Qt::AlignCenter);
        }
        grid->setColumnStretch(index++, 1);
    }
    return card;
}

} // namespace

Encyclopedia::Encyclopedia(QWidget* window, RuleSet rules)
    : Sheet(window, 980),
      m_rules(std::move(rules)),
      m_index(new QListWidget),
      m_page(newScrollArea()) {
    addTitle(tr("Encyclopedia"));
    m_index->setObjectName("index");
    m_index->setProperty("role", "index");
    m_index->setAccessibleName(tr("Contents"));
    m_index->setIconSize(theme::px({30, 30}));
    m_index->setFixedWidth(theme::px(230));
    m_index->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setObjectName("page");
    m_page->setAccessibleName(tr("Page"));
    m_page->setFocusPolicy(Qt::TabFocus);
    const auto addSection = [this](const QString& heading, const auto& kinds) {
        if (!kinds.empty()) {
            addHeading(heading);
        }
        for (const auto& kind : kinds) {
            addEntry(kind);
        }
    };
    addSection(tr("Towers"), m_rules.towers);
    addSection(tr("Enemies"), m_rules.enemies);
    addSection(tr("Abilities"), m_rules.abilities);

    auto* row = new QHBoxLayout;
    row->setSpacing(theme::px(18));
    column()->addLayout(row, 1);
    row->addWidget(m_index);
    row->addWidget(m_page, 1);
    auto* foot = new QHBoxLayout;
    column()->addLayout(foot);
    foot->addWidget(newParagraph(tr("Some levels change these numbers. Opened from the pause menu, "
                                    "it shows that level's own."),
                                 "small"),
                    1);
    foot->addWidget(newChoice("close", tr("Close"), {}, "main"));
    setPanelHeight(680);
    connect(m_index, &QListWidget::currentRowChanged, this, [this](int current) {
        if (current >= 0 && m_turns[current]) {
            m_turns[current]();
        }
    });
    m_index->setCurrentRow(1);
}

void Encyclopedia::addHeading(const QString& text) {
    auto* heading = new QListWidgetItem(QLocale().toUpper(text), m_index);
    heading->setFlags(Qt::NoItemFlags);
    heading->setSizeHint(theme::px({1, 32}));
    heading->setFont(theme::font(12, QFont::Bold));
    m_turns.emplace_back();
}

void Encyclopedia::addEntry(const auto& kind) {
    new QListWidgetItem(iconOf(kind), titleOf(kind), m_index);
    m_turns.emplace_back([this, &kind] { showPage(kind); });
}

QVBoxLayout* Encyclopedia::turnTo(const QIcon& picture, const QString& title,
                                  const QString& description) {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(newParagraph(title, "title"));
    words->addWidget(newParagraph(translated(description), "body"));
    words->addStretch();
    auto* heading = new QHBoxLayout;
    heading->setSpacing(theme::px(16));
    heading->addWidget(newIconLabel(picture, 88));
    heading->addLayout(words, 1);

    auto* contents = new QWidget;
    contents->setObjectName("contents");
    auto* page = new QVBoxLayout(contents);
    page->setContentsMargins(0, 0, 6, 0);
    auto* body = new QVBoxLayout;
    body->setSpacing(theme::px(9));
    page->addLayout(heading);
    page->addLayout(body);
    page->addStretch(1);
    m_page->setWidget(contents);
    return body;
}

void Encyclopedia::showPage(const TowerKind& kind) {
    QVBoxLayout* page = turnTo(iconOf(kind), titleOf(kind), kind.description);
    std::vector<StatColumn> columns;
    for (Grade grade = 0; grade < kind.gradeCount(); ++grade) {
        std::vector<StatLine> lines = Catalogue::statsOf(kind.stats(grade));
        lines.insert(lines.begin(), priceLine(kind.stats(grade).price));
        columns.push_back(
            {iconOf(kind, grade),
             kind.isSpecialised(grade) ? titleOf(kind, grade) : tr("Level %1").arg(grade + 1),
             lines});
    }
    page->addWidget(newStatCard(columns));
    for (Grade grade = kind.levelCount(); grade < kind.gradeCount(); ++grade) {
        page->addWidget(newParagraph(
            tr("%1: %2").arg(titleOf(kind, grade), translated(kind.stats(grade).description)),
            "body"));
    }
}

QStringList Encyclopedia::traitsOf(const EnemyKind& kind) const {
    QStringList traits;
    for (const Brood& brood : kind.broods()) {
        traits << tr("Out of it come: %1 × %2")
                      .arg(amountText(brood.count),
                           titleOf(m_rules[*m_rules.findEnemy(brood.enemy)]));
    }
    QStringList useless;
    for (const TowerKind& tower : m_rules.towers) {
        if (hitsOnly(tower, kind.flies ? Layers::Ground : Layers::Air)) {
            useless << titleOf(tower);
        }
    }
    if (!useless.isEmpty()) {
        traits << tr("Safe from: %1").arg(QLocale().createSeparatedList(useless));
    }
    if (m_rules.growth.eachWave > Percent{}) {
        traits << tr("From wave %1, its health grows by %2 with each wave.")
                      .arg(m_rules.growth.fromWave)
                      .arg(percentText(m_rules.growth.eachWave.value));
    }
    return traits;
}

void Encyclopedia::showPage(const EnemyKind& kind) {
    QVBoxLayout* page = turnTo(iconOf(kind), titleOf(kind), kind.description);
    std::vector<StatColumn> columns{{{}, tr("In a wave"), Catalogue::statsOf(kind, whole)}};
    if (kind.troop) {
        columns.push_back({{}, tr("In a siege"), Catalogue::troopStatsOf(kind)});
        columns.back().lines.push_back(priceLine(kind.troop->price));
    }
    page->addWidget(newStatCard(columns));
    for (const QString& trait : traitsOf(kind)) {
        page->addWidget(newParagraph(trait, "body"));
    }
}

void Encyclopedia::showPage(const AbilityKind& kind) {
    std::vector<StatLine> lines = Catalogue::statsOf(kind);
    lines.insert(lines.begin(), priceLine(kind.price));
    turnTo(iconOf(kind), titleOf(kind), kind.description)
        ->addWidget(newStatCard({{{}, {}, lines}}));
}

} // namespace ravelin
