#include "views/theme/Theme.h"

#include "views/theme/Widgets.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyleFactory>
#include <QTranslator>

namespace ravelin::theme {
namespace {

QPalette palette() {
    QPalette colours(cards, panels);
    colours.setColor(QPalette::Base, bars);
    colours.setColor(QPalette::AlternateBase, panels);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, faded(quiet, 0.6));
    }
    colours.setColor(QPalette::PlaceholderText, quiet);
    colours.setColor(QPalette::Highlight, action);
    colours.setColor(QPalette::HighlightedText, bars);
    return colours;
}

/// The sheet names colours as @cards, so that their values stand only in Theme.h.
QString styleSheet() {
    QFile file(QStringLiteral(":/theme.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@bars", bars},   {"@panels", panels}, {"@cards", cards}, {"@raised", raised},
        {"@edges", edges}, {"@text", text},     {"@quiet", quiet}, {"@action", action},
        {"@money", money}, {"@good", good},     {"@bad", bad},     {"@lives", lives}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
}

} // namespace

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QFont font(int pixels, QFont::Weight weight) {
    QFont result = QApplication::font();
    result.setPixelSize(pixels);
    result.setWeight(weight);
    return result;
}

void apply(QApplication& application) {
    QFont base = font(14);
    base.setFamilies({QStringLiteral("Inter"), base.family()});
    base.setStyleStrategy(QFont::NoSubpixelAntialias);
    QApplication::setStyle(QStyleFactory::create(QStringLiteral("Fusion")));
    QApplication::setFont(base);
    QApplication::setPalette(palette());
    QApplication::setWindowIcon(icon(QStringLiteral("ravelin")));
    application.setStyleSheet(styleSheet());

    auto* plurals = new QTranslator(&application);
    if (plurals->load(QStringLiteral(":/i18n/ravelin_en.qm"))) {
        QApplication::installTranslator(plurals);
    }
}

} // namespace ravelin::theme
