#include "views/theme/Wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace ravelin {

QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ');
}

QString plainTip(const QString& title, const QString& body) {
    const auto escaped = [](const QString& text) {
        return text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"));
    };
    if (body.isEmpty()) {
        return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(escaped(title));
    }
    return QStringLiteral("<p><b>%1</b><br>%2</p>").arg(escaped(title), escaped(body));
}

QString amountText(std::int64_t amount) {
    constexpr std::int64_t million = 1'000'000;
    const double millions = static_cast<double>(amount) / million;
    return amount < million ? QLocale().toString(qint64{amount})
                            : QCoreApplication::translate("ravelin::Widgets", "%1M", "millions")
                                  .arg(QLocale().toString(millions, 'f', millions < 100 ? 2 : 0));
}

QString percentText(std::int64_t percent) {
    return QCoreApplication::translate("ravelin::Widgets", "%1%").arg(amountText(percent));
}

} // namespace ravelin
