// A level's name, look, mode, rules, starting amounts and allowed towers.
#pragma once

#include "model/live/LevelModel.h"
#include "views/menus/FormSheet.h"

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace ravelin {

class PropertiesSheet : public FormSheet {
    Q_OBJECT
public:
    /// It opens itself.
    PropertiesSheet(QWidget* window, LevelModel& model);

private:
    QSpinBox* addAmount(const char* name, const QString& label, int least,
                        std::optional<std::int64_t> value);
    void addRuleChoices();
    void chooseRulesFile();
    void listTowers();
    void applyTo(Level& level) const;

    LevelModel& m_model;
    QLineEdit* m_name;
    QPlainTextEdit* m_description;
    QComboBox* m_biome;
    QSpinBox* m_scenery;
    QComboBox* m_mode;
    QComboBox* m_ruleChoices;
    /// What each of those choices puts in the level.
    std::vector<Node> m_rules;
    QSpinBox* m_money = nullptr;
    QSpinBox* m_lives = nullptr;
    QGridLayout* m_towerGrid = nullptr;
    std::vector<QCheckBox*> m_towers;
};

} // namespace ravelin
