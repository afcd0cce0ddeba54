// The settings. Each takes effect as it is changed.
#pragma once

#include "views/menus/Sheet.h"
#include "views/settings/Settings.h"

class QCheckBox;
class QFormLayout;

namespace ravelin {

class SettingsSheet : public Sheet {
    Q_OBJECT
public:
    SettingsSheet(QWidget* window, Settings& settings);

signals:
    void secretFound();

private:
    /// Makes all that is in it, in place of what was, in the language and at the scale of now.
    void furnish();
    void addGeneralPage(QFormLayout* form);
    void addPicturePage(QFormLayout* form);
    void addEffectSwitches(QFormLayout* form);
    QLayout* newVolume(const char* name, const QString& title, int Preferences::* percent);
    QCheckBox* newSwitch(const char* name, const QString& text, bool PictureOptions::* option);
    QPushButton* newSecretButton();

    Settings& m_settings;
    QWidget* m_body = nullptr;
    int m_page = 0;
};

} // namespace ravelin
