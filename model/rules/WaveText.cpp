#include "model/rules/WaveText.h"

#include "model/base/Message.h"
#include "model/base/Names.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <map>

namespace ravelin {
namespace {

using Fields = QList<QStringView>;

/// A draft may name any enemy. A name that a spreadsheet would run as a formula, or that would
/// break its line, is percent-encoded.
QString escaped(const QString& name) {
    static const QRegularExpression plain(
        QStringLiteral(R"(\A[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .()'-]*(?<! )\z)"));
    return name.contains(plain) ? name
                                : QString::fromLatin1(QUrl::toPercentEncoding(name, {}, "-"));
}

QString unescaped(const QString& name) {
    static const QRegularExpression encoded(QStringLiteral(R"(\A([\w.~]|%[0-9A-F]{2})++\z)"));
    return name.contains(u'%') && name.contains(encoded)
               ? QUrl::fromPercentEncoding(name.toLatin1())
               : name;
}

/// A title or a header row holds no event and does not begin with a number.
bool isHeading(const Fields& fields) {
    const bool hasEvent = fields.size() > 2 && valueNamed<WaveEvent::Type>(fields[1]);
    const bool hasNumber = !fields[0].isEmpty() && fields[0].front().isDigit();
    const bool namesEvent = valueNamed<WaveEvent::Type>(fields[0]).has_value();
    return !hasEvent && !hasNumber && !namesEvent;
}

/// Columns are read by their place, so a header that says otherwise must not pass unnoticed.
void checkHeading(const Fields& fields, int line, std::vector<Fault>& warnings) {
    static const QRegularExpression count(QStringLiteral("count|amount|quantity"),
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression time(QStringLiteral("interval|delay|time|gap"),
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression seconds(QStringLiteral(R"([ (_]s(ec(ond)?s?)?\)?$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    const QString third = fields.value(2).toString();
    const QString fifth = fields.value(4).toString();
    if ((third.contains(time) && fifth.contains(count)) ||
        fields.value(3).toString().contains(count) ||
        (fifth.contains(time) && fifth.contains(seconds))) {
        throw FileError(Message::tr(
            "the columns must be wave, event, count, enemy and the interval in milliseconds"));
    }
    const auto hasDigit = [](QStringView field) {
        return std::ranges::any_of(field, [](QChar each) { return each.isDigit(); });
    };
    if (std::ranges::any_of(fields, hasDigit)) {
        warnings.push_back({line, Message::tr("this line is no event, and is taken for a title")});
    }
}

WaveEvent eventOf(Fields fields) {
    const auto type = valueNamed<WaveEvent::Type>(fields.value(1));
    if (!type) {
        throw FileError(Message::tr("expected \"spawn\" or \"delay\" after the wave, not %1")
                            .arg(inQuotes(fields.value(1))));
    }
    WaveEvent event;
    event.type = *type;
    if (type == WaveEvent::Type::Delay) {
        // A spreadsheet may have the time under the interval's column.
        fields.removeAll(QStringView(u""));
        if (fields.size() != 3) {
            throw FileError(Message::tr("a delay is written wave,delay,ms"));
        }
        event.interval = Millis{numberIn(fields[2], Message::tr("the delay"), 0, limits::millis)};
        return event;
    }
    if (fields.size() < 5 || fields.size() > 6 || fields[3].isEmpty()) {
        throw FileError(
            Message::tr("a spawn is written wave,spawn,count,enemy,interval-ms[,start]"));
    }
    event.count = numberIn(fields[2], Message::tr("the count"), 0, limits::enemiesInWave);
    event.interval = Millis{numberIn(fields[4], Message::tr("the interval"), 0, limits::millis)};
    if (fields.size() == 6) {
        event.start =
            numberIn(fields[5], Message::tr("the start"), 1, limits::mapSide * limits::mapSide);
    }
    event.enemy = unescaped(fields[3].toString()).toLower();
    return event;
}

} // namespace

WaveReading readWaves(const std::vector<TextLine>& lines) {
    struct Numbered {
        Wave wave;
        int firstLine = 0;
        int enemies = 0;
    };
    std::map<std::int64_t, Numbered> numbered;
    WaveReading reading;
    QSet<QString> mentioned{QString()};
    bool hasBegun = false;
    readRecords(lines, [&](const Fields& fields, int line) {
        hasBegun = hasBegun || !isHeading(fields);
        if (!hasBegun) {
            checkHeading(fields, line, reading.warnings);
            return;
        }
        const std::int64_t number = numberIn(fields[0], Message::tr("the wave"), 0, limits::waves);
        WaveEvent event = eventOf(fields);
        Numbered& entry = numbered.try_emplace(number, Numbered{{}, line, 0}).first->second;
        if (entry.enemies + event.count > limits::enemiesInWave) {
            throw FileError(Message::tr("wave %1 goes past the limit of %2 enemies")
                                .arg(number)
                                .arg(limits::enemiesInWave));
        }
        if (std::ssize(numbered) > limits::waves) {
            throw FileError(Message::tr("past the limit of %1 waves").arg(limits::waves));
        }
        entry.enemies += event.count;
        if (!mentioned.contains(event.enemy)) {
            mentioned << event.enemy;
            reading.enemies.push_back({event.enemy, line});
        }
        entry.wave.events.push_back(std::move(event));
    });

    if (numbered.empty()) {
        throw FileError(Message::tr("no line here is a spawn or a delay"),
                        lines.empty() ? 0 : lines.front().number);
    }
    bool hasWarned = false;
    for (auto& [number, entry] : numbered) {
        reading.list.waves.push_back(std::move(entry.wave));
        if (number != std::ssize(reading.list.waves) && !std::exchange(hasWarned, true)) {
            reading.warnings.push_back(
                {entry.firstLine,
                 Message::tr("the waves are not numbered 1, 2, 3: wave %1 is played as wave %2")
                     .arg(number)
                     .arg(reading.list.waves.size())});
        }
    }
    return reading;
}

std::vector<QString> toLines(const WaveList& list) {
    std::vector<QString> lines;
    int number = 0;
    for (const Wave& wave : list.waves) {
        ++number;
        for (const WaveEvent& event : wave.events) {
            QStringList fields{QString::number(number), nameOf(event.type)};
            const bool isSpawn = event.type == WaveEvent::Type::Spawn;
            if (isSpawn) {
                fields << QString::number(event.count) << escaped(event.enemy);
            }
            fields << QString::number(event.interval.value);
            if (isSpawn && event.start > 0) {
                fields << QString::number(event.start);
            }
            lines.push_back(fields.join(u','));
        }
    }
    return lines;
}

void fromLines(const std::vector<TextLine>& lines, WaveList& list) {
    list = lines.empty() ? WaveList{} : readWaves(lines).list;
}

} // namespace ravelin
