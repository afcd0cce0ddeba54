#include "views/designer/PropertiesSheet.h"

#include "model/live/Titles.h"
#include "model/storage/RulesFile.h"
#include "views/menus/Notice.h"
#include "views/theme/FileDialogs.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace ravelin {
namespace {

/// A box at its least leaves the amount to the rule set.
template <class Amount>
std::optional<Amount> amountIn(const QSpinBox* box) {
    return box->value() == box->minimum() ? std::nullopt : std::optional(Amount{box->value()});
}

template <class Amount>
std::optional<std::int64_t> valueOf(const std::optional<Amount>& amount) {
    if (!amount) {
        return std::nullopt;
    }
    return amount->value;
}

} // namespace

PropertiesSheet::PropertiesSheet(QWidget* window, LevelModel& model)
    : FormSheet(window, tr("Level properties"), 640),
      m_model(model),
      m_name(new QLineEdit(model.level().name)),
      m_description(new QPlainTextEdit(model.level().description)),
      m_biome(new QComboBox),
      m_scenery(newSpinBox("scenery", std::numeric_limits<int>::min(),
                           std::numeric_limits<int>::max(), model.level().scenerySeed)),
      m_mode(new QComboBox),
      m_ruleChoices(new QComboBox) {
    const Level& level = model.level();
    add(tr("Name"), m_name)->selectAll();
    add(tr("Description"), m_description)->setFixedHeight(theme::px(56));
    m_description->setTabChangesFocus(true);

    auto* look = add(tr("Biome"), new QHBoxLayout);
    look->setSpacing(10);
    m_biome->setObjectName("biome");
    m_biome->setAccessibleName(tr("Biome"));
    m_scenery->setAccessibleName(tr("Scenery seed"));
    m_biome->addItems({tr("Meadow"), tr("Desert"), tr("Snow"), tr("Volcanic")});
    m_biome->setCurrentIndex(static_cast<int>(level.biome));
    look->addWidget(m_biome, 1);
    look->addWidget(newLabel(tr("Scenery seed"), "quiet"));
    look->addWidget(m_scenery);

    add(tr("Mode"), m_mode)->addItems({tr("Defend"), tr("Siege")});
    m_mode->setObjectName("mode");
    m_mode->setCurrentIndex(static_cast<int>(level.mode));
    addRuleChoices();
    m_money = addAmount("money", tr("Money"), 0, valueOf(level.money));
    m_lives = addAmount("lives", tr("Lives"), 1, valueOf(level.lives));
    m_towerGrid = add(tr("Allowed towers"), new QGridLayout);
    m_towerGrid->setSpacing(6);
    listTowers();
    connect(m_ruleChoices, &QComboBox::currentIndexChanged, this, &PropertiesSheet::listTowers);
    openWith(tr("Apply"), [this] {
        m_model.edit(tr("Level properties"), [this](Level& edited) { applyTo(edited); });
    });
}

QSpinBox* PropertiesSheet::addAmount(const char* name, const QString& label, int least,
                                     std::optional<std::int64_t> value) {
    QSpinBox* box = add(label, newSpinBox(name, least - 1, limits::amount,
                                          static_cast<int>(value.value_or(least - 1))));
    box->setSpecialValueText(tr("As in the rule set"));
    return box;
}

void PropertiesSheet::addRuleChoices() {
    for (const QString& name : shippedRuleSets()) {
        m_ruleChoices->addItem(name);
        m_rules.emplace_back(name);
    }
    const Node& present = m_model.level().rules;
    if (!std::ranges::contains(m_rules, present)) {
        m_ruleChoices->addItem(tr("The level's own"));
        m_rules.push_back(present);
    }
    m_ruleChoices->setObjectName("rules");
    m_ruleChoices->setAccessibleName(tr("Rule set"));
    m_ruleChoices->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_rules, present) - m_rules.begin()));
    QPushButton* browse = newButton("rulesFile", tr("From a file…"));
    auto* row = add(tr("Rule set"), new QHBoxLayout);
    row->addWidget(m_ruleChoices, 1);
    row->addWidget(browse);
    connect(browse, &QPushButton::clicked, this, &PropertiesSheet::chooseRulesFile);
}

void PropertiesSheet::chooseRulesFile() {
    chooseFileToOpen(this, tr("Use a rule set"), {tr("Rule sets (*.json)")}, {},
                     [this](const QString& path) {
                         Notice::attempt(parentWidget(), tr("This rule set cannot be used"), [&] {
                             m_rules.push_back(treeOf(loadRules(path)));
                             m_ruleChoices->addItem(QFileInfo(path).fileName());
                             m_ruleChoices->setCurrentIndex(m_ruleChoices->count() - 1);
                         });
                     });
}

void PropertiesSheet::listTowers() {
    constexpr int columns = 3;
    qDeleteAll(std::exchange(m_towers, {}));
    const Node& chosen = m_rules[m_ruleChoices->currentIndex()];
    const std::optional<std::vector<QString>>& allowed = m_model.level().towers;
    for (const TowerKind& kind : rulesFrom(chosen).towers) {
        auto* box = new QCheckBox(withoutMnemonics(titleOf(kind)));
        box->setObjectName(kind.id);
        box->setChecked(!allowed || chosen != m_model.level().rules ||
                        std::ranges::contains(*allowed, kind.id));
        const int place = static_cast<int>(m_towers.size());
        m_towerGrid->addWidget(box, place / columns, place % columns);
        m_towers.push_back(box);
    }
}

void PropertiesSheet::applyTo(Level& level) const {
    level.name = m_name->text();
    level.description = m_description->toPlainText();
    level.biome = static_cast<Biome>(m_biome->currentIndex());
    level.scenerySeed = m_scenery->value();
    level.mode = static_cast<Mode>(m_mode->currentIndex());
    level.rules = m_rules[m_ruleChoices->currentIndex()];
    level.money = amountIn<Money>(m_money);
    level.lives = amountIn<Lives>(m_lives);
    std::vector<QString> allowed;
    for (const QCheckBox* box : m_towers) {
        if (box->isChecked()) {
            allowed.push_back(box->objectName());
        }
    }
    level.towers = allowed.size() == m_towers.size() ? std::nullopt : std::optional(allowed);
}

} // namespace ravelin
