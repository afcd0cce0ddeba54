#include "views/theme/Theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QStyleFactory>

namespace ravelin::theme {
namespace {

/// It belongs to the whole application, as Qt's own palette and font do.
Appearance currentAppearance;

QString withScaledLengths(const QString& sheet) {
    QString scaled;
    qsizetype copied = 0;
    for (const auto& length : QRegularExpression(R"(\d+(?=px))").globalMatch(sheet)) {
        scaled += QStringView(sheet).sliced(copied, length.capturedStart() - copied);
        scaled += QString::number(px(length.capturedView().toInt()));
        copied = length.capturedEnd();
    }
    return scaled + sheet.sliced(copied);
}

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
        {"@bars", bars},   {"@panels", panels},      {"@cards", cards},        {"@raised", raised},
        {"@edges", edges}, {"@text", text},          {"@quiet", quiet},        {"@action", action},
        {"@money", money}, {"@good", verdict(true)}, {"@bad", verdict(false)}, {"@lives", lives}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return withScaledLengths(sheet);
}

} // namespace

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

int px(int length) {
    return qRound(length * currentAppearance.scalePercent / 100.0);
}

QSize px(QSize size) {
    return {px(size.width()), px(size.height())};
}

bool hasMotion() {
    return !currentAppearance.hasReducedMotion;
}

int motionMillis(int usual) {
    return hasMotion() ? usual : 0;
}

QColor verdict(bool isGood) {
    constexpr QColor skyBlue(0x8c, 0xd3, 0xff);
    constexpr QColor vermilion(0xff, 0x7a, 0x33);
    if (currentAppearance.isColourBlind) {
        return isGood ? skyBlue : vermilion;
    }
    return isGood ? good : bad;
}

QFont font(int pixels, QFont::Weight weight) {
    return unscaledFont(px(pixels), weight);
}

QFont unscaledFont(int pixels, QFont::Weight weight) {
    QFont result = QApplication::font();
    result.setPixelSize(pixels);
    result.setWeight(weight);
    return result;
}

void apply(const Appearance& appearance) {
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (std::exchange(currentAppearance, appearance) == appearance && !isFirst) {
        return;
    }
    QFont base = font(14);
    if (isFirst) {
        base.setFamilies({QStringLiteral("Inter"), base.family()});
        base.setStyleStrategy(QFont::NoSubpixelAntialias);
        QApplication::setStyle(QStyleFactory::create(QStringLiteral("Fusion")));
        QApplication::setPalette(palette());
    }
    QApplication::setFont(base);
    qApp->setStyleSheet(styleSheet());
}

} // namespace ravelin::theme
