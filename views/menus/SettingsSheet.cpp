#include "views/menus/SettingsSheet.h"

#include "views/menus/KeyTable.h"
#include "views/settings/Language.h"
#include "views/theme/Art.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QSlider>
#include <QStackedWidget>
#include <QTabBar>

namespace ravelin {
namespace {

constexpr std::array postEffects{&PictureOptions::hasBloom, &PictureOptions::hasToneMapping,
                                 &PictureOptions::hasAberration};

QFormLayout* addFormPage(QStackedWidget* pages) {
    QScrollArea* scroll = newScrollArea();
    auto* form = new QFormLayout(scroll->widget());
    form->setContentsMargins(0, theme::px(8), 8, 0);
    form->setHorizontalSpacing(theme::px(24));
    form->setVerticalSpacing(theme::px(13));
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    pages->addWidget(scroll);
    return form;
}

QComboBox* addChooser(QFormLayout* form, const char* name, const QString& title) {
    auto* box = new QComboBox;
    box->setObjectName(QLatin1String(name));
    box->setAccessibleName(title);
    form->addRow(newLabel(title, "quiet"), box);
    return box;
}

QCheckBox* newCheckBox(const char* name, const QString& text, bool isOn) {
    auto* box = new QCheckBox(withoutMnemonics(text));
    box->setObjectName(QLatin1String(name));
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->setChecked(isOn);
    return box;
}

/// The box is partly checked when only some effects are on. A click never leads there.
class AllEffectsBox : public QCheckBox {
protected:
    void nextCheckState() override {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

} // namespace

SettingsSheet::SettingsSheet(QWidget* window, Settings& settings)
    : Sheet(window, 760), m_settings(settings) {
    setPanelHeight(510);
    letBackgroundShow();
    furnish();
    // Queued, since one of the widgets that go is still telling of the change.
    connect(&settings, &Settings::changed, this, [this](const Preferences& before) {
        const Preferences& now = m_settings.current();
        if (now.looksUnlike(before) || now.hasFoundSecret != before.hasFoundSecret) {
            QMetaObject::invokeMethod(this, &SettingsSheet::furnish, Qt::QueuedConnection);
        }
    });
}

void SettingsSheet::furnish() {
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    if (m_body != nullptr) {
        column()->removeWidget(m_body);
        discard(m_body, *this);
    }
    m_body = new QWidget;
    column()->addWidget(m_body);
    auto* body = new QVBoxLayout(m_body);
    body->setContentsMargins({});
    body->setSpacing(theme::px(10));
    setAccessibleName(tr("Settings"));
    body->addWidget(newLabel(accessibleName(), "title"), 0, Qt::AlignCenter);

    auto* tabs = new QTabBar;
    auto* pages = new QStackedWidget;
    body->addWidget(tabs);
    body->addWidget(pages, 1);
    tabs->setObjectName("tabs");
    tabs->setAccessibleName(tr("Pages"));
    tabs->setDrawBase(false);
    tabs->addTab(tr("General"));
    addGeneralPage(addFormPage(pages));
    tabs->addTab(tr("Picture"));
    addPicturePage(addFormPage(pages));
    tabs->addTab(tr("Keys"));
    pages->addWidget(new KeyTable(m_settings));
    connect(tabs, &QTabBar::currentChanged, pages,
            [this, pages](int page) { pages->setCurrentIndex(m_page = page); });
    tabs->setCurrentIndex(m_page);

    auto* foot = new QHBoxLayout;
    body->addLayout(foot);
    if (!m_settings.current().hasFoundSecret) {
        foot->addWidget(newSecretButton(), 0, Qt::AlignBottom);
    }
    foot->addStretch();
    QPushButton* close = newChoice("close", tr("Close"), {}, "main");
    close->setMinimumWidth(theme::px(130));
    foot->addWidget(close);

    m_body->show();
    if (isVisible()) {
        arrange();
        auto* again = focused.isEmpty() ? nullptr : m_body->findChild<QWidget*>(focused);
        (again != nullptr ? again : tabs)->setFocus();
    }
}

QLayout* SettingsSheet::newVolume(const char* name, const QString& title,
                                  int Preferences::* percent) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(QLatin1String(name));
    slider->setAccessibleName(title);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(m_settings.current().*percent);
    QLabel* figure = newLabel(percentText(slider->value()));
    figure->setObjectName(slider->objectName() + "Percent");
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setFixedWidth(theme::px(52));
    connect(slider, &QSlider::valueChanged, this, [=, this](int value) {
        figure->setText(percentText(value));
        m_settings.change([&](Preferences& preferences) { preferences.*percent = value; });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(figure);
    return row;
}

void SettingsSheet::addGeneralPage(QFormLayout* form) {
    const Preferences& now = m_settings.current();
    QComboBox* language = addChooser(form, "language", tr("Language"));
    language->addItem(icon("globe"), tr("The system's"), QString());
    for (const Language& each : languages()) {
        language->addItem(icon("globe"), each.name, each.code);
    }
    language->setCurrentIndex(std::max(language->findData(now.language), 0));
    connect(language, &QComboBox::activated, this, [=, this] {
        m_settings.change(
            [&](Preferences& to) { to.language = language->currentData().toString(); });
    });

    form->addRow(newLabel(tr("Music"), "quiet"),
                 newVolume("music", tr("Music"), &Preferences::musicPercent));
    form->addRow(newLabel(tr("Sound effects"), "quiet"),
                 newVolume("effects", tr("Sound effects"), &Preferences::effectsPercent));

    QComboBox* scale = addChooser(form, "scale", tr("Interface scale"));
    for (const int percent : Preferences::scales) {
        if (Settings::fitsScreen(percent)) {
            scale->addItem(percentText(percent), percent);
        }
    }
    scale->setCurrentIndex(scale->findData(now.scalePercent));
    connect(scale, &QComboBox::activated, this, [=, this] {
        m_settings.change([&](Preferences& to) { to.scalePercent = scale->currentData().toInt(); });
    });

    QCheckBox* fullScreen = newCheckBox("fullScreen", tr("Full screen"), now.isFullScreen);
    form->addRow(QString(), fullScreen);
    connect(fullScreen, &QCheckBox::toggled, this, [this](bool isOn) {
        m_settings.change([&](Preferences& to) { to.isFullScreen = isOn; });
    });

    QCheckBox* hints = newCheckBox("hints", tr("Hints in play"), now.hasHints);
    hints->setToolTip(plainTip(tr("Turning them off and on again shows them all anew.")));
    form->addRow(QString(), hints);
    connect(hints, &QCheckBox::toggled, this, [this](bool isOn) {
        m_settings.change([&](Preferences& to) {
            to.hasHints = isOn;
            to.lessonsLearnt.clear();
        });
    });
}

QCheckBox* SettingsSheet::newSwitch(const char* name, const QString& text,
                                    bool PictureOptions::* option) {
    QCheckBox* box = newCheckBox(name, text, m_settings.current().picture.*option);
    connect(box, &QCheckBox::clicked, this, [this, option](bool isOn) {
        m_settings.change([&](Preferences& to) { to.picture.*option = isOn; });
    });
    connect(&m_settings, &Settings::changed, box,
            [=, this] { box->setChecked(m_settings.current().picture.*option); });
    return box;
}

void SettingsSheet::addEffectSwitches(QFormLayout* form) {
    auto* all = new AllEffectsBox;
    all->setObjectName("allEffects");
    all->setText(tr("All effects"));
    all->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form->addRow(newLabel(tr("Post effects"), "quiet"), all);
    const auto follow = [all, this] {
        const auto on = std::ranges::count_if(
            postEffects, [this](auto effect) { return m_settings.current().picture.*effect; });
        all->setCheckState(on == 0                         ? Qt::Unchecked
                           : on == std::ssize(postEffects) ? Qt::Checked
                                                           : Qt::PartiallyChecked);
    };
    follow();
    connect(&m_settings, &Settings::changed, all, follow);
    connect(all, &QCheckBox::clicked, this, [this](bool isOn) {
        m_settings.change([&](Preferences& to) {
            for (const auto effect : postEffects) {
                to.picture.*effect = isOn;
            }
        });
    });
    auto* each = new QVBoxLayout;
    each->setContentsMargins(theme::px(26), 0, 0, 0);
    each->setSpacing(theme::px(9));
    form->addRow(QString(), each);
    each->addWidget(newSwitch("bloom", tr("Bloom"), &PictureOptions::hasBloom));
    each->addWidget(newSwitch("toneMapping", tr("Tone mapping"), &PictureOptions::hasToneMapping));
    each->addWidget(
        newSwitch("aberration", tr("Chromatic aberration"), &PictureOptions::hasAberration));
}

void SettingsSheet::addPicturePage(QFormLayout* form) {
    QComboBox* quality = addChooser(form, "quality", tr("Quality"));
    quality->addItems({tr("Low"), tr("Medium"), tr("High")});
    quality->setCurrentIndex(static_cast<int>(m_settings.current().picture.quality));
    connect(quality, &QComboBox::activated, this, [this](int index) {
        m_settings.change(
            [&](Preferences& to) { to.picture.quality = static_cast<Quality>(index); });
    });
    addEffectSwitches(form);
    form->addRow(newLabel(tr("Comfort"), "quiet"), newSwitch("reducedMotion", tr("Reduced motion"),
                                                             &PictureOptions::hasReducedMotion));
    form->addRow(QString(), newSwitch("colourBlind", tr("Colour-blind palette"),
                                      &PictureOptions::isColourBlind));
    if (m_settings.current().hasFoundSecret) {
        QCheckBox* party =
            newSwitch("party", tr("The machines came to party"), &PictureOptions::isParty);
        party->setIcon(icon("party"));
        form->addRow(newLabel(tr("Secret"), "quiet"), party);
    }
}

QPushButton* SettingsSheet::newSecretButton() {
    // Only the feelers of a walker that hides behind the panel's edge.
    const QImage walker =
        art::picture("enemies/basic-0", 128).transformed(QTransform().rotate(-90));
    QPushButton* button = newButton("secret", {}, "secret");
    button->setIcon(QPixmap::fromImage(walker.copy(0, 0, walker.width(), walker.height() * 2 / 5)));
    button->setIconSize(theme::px({26, 11}));
    button->setAccessibleName(tr("Something is hiding here"));
    button->setCursor(Qt::ArrowCursor);
    connect(button, &QPushButton::clicked, this, [this] {
        m_page = 1;
        m_settings.change([](Preferences& to) { to.hasFoundSecret = to.picture.isParty = true; });
        emit secretFound();
    });
    return button;
}

} // namespace ravelin
