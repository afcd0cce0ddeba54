#include "model/history/Script.h"

#include "model/game/Waves.h"

namespace ravelin {
namespace {

/// One line's fields after the tick and the verb.
class Arguments {
public:
    explicit Arguments(const QList<QStringView>& fields) : m_fields(fields) {}

    /// `form` is the line as the manual shows it.
    void expect(QStringView form) const {
        if (m_fields.size() != form.count(u',') + 1) {
            throw FileError(Message::tr("this order is written %1").arg(form));
        }
    }

    QString word(int place) const { return m_fields[place].toString().toLower(); }

    int number(int place, const QString& what, int least) const {
        return static_cast<int>(numberIn(m_fields[place], what, least, limits::amount));
    }

    Cell cell(int place) const {
        return {number(place, QStringLiteral("x"), -limits::amount),
                number(place + 1, QStringLiteral("y"), -limits::amount)};
    }

private:
    const QList<QStringView>& m_fields;
};

using Reading = std::variant<Order, QString>;

template <class KindOrder>
Reading withKind(const auto& kind, const auto& rest, const QString& complaint, const QString& id) {
    return kind ? Reading(KindOrder{*kind, rest}) : Reading(complaint.arg(inQuotes(id)));
}

Targeting targetingNamed(const QString& name) {
    const std::optional<Targeting> targeting = valueNamed<Targeting>(name);
    if (!targeting) {
        throw FileError(
            Message::tr("%1 is not one of %2").arg(inQuotes(name), choicesOf<Targeting>()));
    }
    return *targeting;
}

struct Verb {
    QStringView form;
    Reading (*read)(const Arguments&, const RuleSet&);

    QStringView name() const { return form.split(u',')[1]; }
};

// Unqualified, or lupdate takes "std" for the class that these messages belong to.
using std::array;
constexpr array verbs{
    Verb{u"tick,build,tower,x,y",
         [](const Arguments& given, const RuleSet& rules) {
             return withKind<order::Build>(rules.findTower(given.word(2)), given.cell(3),
                                           Message::tr("The rule set has no tower %1."),
                                           given.word(2));
         }},
    Verb{u"tick,upgrade,x,y",
         [](const Arguments& given, const RuleSet&) {
             return Reading(order::Upgrade{given.cell(2)});
         }},
    Verb{u"tick,specialise,x,y,choice",
         [](const Arguments& given, const RuleSet&) {
             const int choice = given.number(4, Message::tr("the choice"), 0);
             return Reading(order::Specialise{given.cell(2), choice - 1});
         }},
    Verb{u"tick,sell,x,y", [](const Arguments& given,
                              const RuleSet&) { return Reading(order::Sell{given.cell(2)}); }},
    Verb{u"tick,target,x,y,mode",
         [](const Arguments& given, const RuleSet&) {
             return Reading(order::Target{given.cell(2), targetingNamed(given.word(4))});
         }},
    Verb{u"tick,wave", [](const Arguments&, const RuleSet&) { return Reading(order::CallWave{}); }},
    Verb{u"tick,endless",
         [](const Arguments&, const RuleSet&) { return Reading(order::Endless{}); }},
    Verb{u"tick,use,ability,x,y",
         [](const Arguments& given, const RuleSet& rules) {
             return withKind<order::Use>(rules.findAbility(given.word(2)), given.cell(3),
                                         Message::tr("The rule set has no ability %1."),
                                         given.word(2));
         }},
    Verb{u"tick,send,enemy,count",
         [](const Arguments& given, const RuleSet& rules) {
             return withKind<order::Send>(
                 rules.findEnemy(given.word(2)), given.number(3, Message::tr("the count"), 1),
                 Message::tr("The rule set has no enemy %1."), given.word(2));
         }},
    Verb{u"tick,rally,x,y", [](const Arguments& given,
                               const RuleSet&) { return Reading(order::Rally{given.cell(2)}); }},
    Verb{u"tick,charge", [](const Arguments&, const RuleSet&) { return Reading(order::Charge{}); }},
};

struct Speller {
    const RuleSet& rules;

    static QString at(Cell cell) { return QStringLiteral(",%1,%2").arg(cell.x).arg(cell.y); }

    QString operator()(order::Build order) const {
        return "build," + rules[order.kind].id + at(order.cell);
    }
    QString operator()(order::Upgrade order) const { return "upgrade" + at(order.cell); }
    QString operator()(order::Specialise order) const {
        return "specialise" + at(order.cell) + u',' + QString::number(order.choice + 1);
    }
    QString operator()(order::Sell order) const { return "sell" + at(order.cell); }
    QString operator()(order::Target order) const {
        return "target" + at(order.cell) + u',' + nameOf(order.targeting);
    }
    QString operator()(order::CallWave /*unused*/) const { return "wave"; }
    QString operator()(order::Endless /*unused*/) const { return "endless"; }
    QString operator()(order::Use order) const {
        return "use," + rules[order.kind].id + at(order.cell);
    }
    QString operator()(order::Send order) const {
        return "send," + rules[order.kind].id + u',' + QString::number(order.count);
    }
    QString operator()(order::Rally order) const { return "rally" + at(order.cell); }
    QString operator()(order::Charge /*unused*/) const { return "charge"; }
};

bool asksForEndless(const ScriptLine& line) {
    const auto* order = std::get_if<Order>(&line.order);
    return order != nullptr && std::holds_alternative<order::Endless>(*order);
}

std::optional<QString> complaintOf(auto& match, const ScriptLine& line) {
    if (const auto* complaint = std::get_if<QString>(&line.order)) {
        return *complaint;
    }
    const std::optional<Refusal> refusal = match.give(std::get<Order>(line.order));
    return refusal ? std::optional(explain(*refusal)) : std::nullopt;
}

const Verb& verbNamed(QStringView name) {
    QStringList known;
    for (const Verb& verb : verbs) {
        if (verb.name().compare(name, Qt::CaseInsensitive) == 0) {
            return verb;
        }
        known << verb.name().toString();
    }
    throw FileError(
        Message::tr("%1 is not one of %2").arg(inQuotes(name), known.join(QStringLiteral(", "))));
}

} // namespace

Script readScript(QStringView text, const RuleSet& rules) {
    Script script;
    readRecords(splitLines(text), [&](const QList<QStringView>& fields, int line) {
        const Ticks tick{numberIn(fields[0], Message::tr("the tick"), 0, limits::total)};
        const Verb& verb = verbNamed(fields.value(1));
        const Arguments given(fields);
        given.expect(verb.form);
        script.push_back({line, tick, verb.read(given, rules)});
    });
    std::ranges::stable_sort(script, {}, &ScriptLine::tick);
    return script;
}

QString lineOf(const GivenOrder& given, const RuleSet& rules) {
    return QString::number(given.tick.value) + u',' + std::visit(Speller{rules}, given.order);
}

template <class Playable>
std::vector<Fault> playScript(Playable& match, const Script& script, std::optional<Ticks> until,
                              const std::function<void(const Event&)>& onEvent) {
    const auto tell = [&] {
        if (onEvent) {
            std::ranges::for_each(match.events(), std::cref(onEvent));
        }
    };
    std::vector<Fault> refused;
    const State& state = match.state();
    auto next = std::ranges::lower_bound(script, state.tick, {}, &ScriptLine::tick);
    while (!until || state.tick < *until) {
        for (; next != script.end() && next->tick == state.tick; ++next) {
            if (const std::optional<QString> complaint = complaintOf(match, *next)) {
                refused.push_back({next->line, *complaint});
            } else {
                tell();
            }
        }
        if (state.outcome == Outcome::Won && std::any_of(next, script.end(), asksForEndless)) {
            match.give(order::Endless{});
        }
        if (state.outcome != Outcome::Running) {
            std::for_each(next, script.end(), [&](const ScriptLine& late) {
                refused.push_back({late.line, explain(Refusal::GameOver)});
            });
            break;
        }
        if (isAwaitingStart(match.game())) {
            match.give(order::CallWave{});
            tell();
        }
        match.tick();
        tell();
    }
    return refused;
}

template std::vector<Fault> playScript(Match&, const Script&, std::optional<Ticks>,
                                       const std::function<void(const Event&)>&);
template std::vector<Fault> playScript(Timeline&, const Script&, std::optional<Ticks>,
                                       const std::function<void(const Event&)>&);

} // namespace ravelin
