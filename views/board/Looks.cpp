#include "views/board/Looks.h"

#include "views/theme/Art.h"
#include "views/theme/Icons.h"

#include <QPainter>

namespace ravelin {
namespace {

constexpr int iconPixels = 192;

/// The first of the looks that `pattern` has art for; the last must have.
QString firstShipped(const char* pattern, const QStringList& looks) {
    const auto found = std::ranges::find_if(looks, [&](const QString& look) {
        return art::exists(QString::fromLatin1(pattern).arg(look));
    });
    return found != looks.end() ? *found : looks.last();
}

QString lookByBehaviour(const TowerStats& stats) {
    if (!stats.attack) {
        return stats.income ? "money" : stats.heal || stats.support ? "health" : "barricade";
    }
    const Attack& attack = *stats.attack;
    if (!attack.aims()) {
        return "slow";
    }
    if (attack.hits == Layers::Air) {
        return "flak";
    }
    if (attack.chain || attack.pool) {
        return attack.chain ? "lightning" : "acid";
    }
    return attack.splash > Fixed{} ? "cannon" : attack.reload > oneSecond ? "heavy" : "rapid";
}

TowerLook::Motion motionOf(const QString& turret) {
    using enum TowerLook::Motion;
    constexpr std::array<std::pair<QStringView, TowerLook::Motion>, 9> motions{
        {{u"towers/slow-", Spins},
         {u"towers/acid-b", Spins},
         {u"towers/lightning-", Crackles},
         {u"towers/money-a", Unlocks},
         {u"towers/money-b", Attracts},
         {u"towers/money-", Mints},
         {u"towers/health-b", Waves},
         {u"towers/health-", Beats},
         {u"towers/barricade-", Still}}};
    for (const auto& [start, motion] : motions) {
        if (turret.startsWith(start)) {
            return motion;
        }
    }
    return Aims;
}

struct IconPart {
    QImage image;
    double degrees;
};

QIcon iconFrom(std::initializer_list<IconPart> parts) {
    QImage image(iconPixels, iconPixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const IconPart& part : parts) {
        painter.setTransform(
            QTransform::fromTranslate(iconPixels / 2.0, iconPixels / 2.0).rotate(part.degrees));
        painter.drawImage(-QRectF(part.image.rect()).center(), part.image);
    }
    painter.end();
    return iconShowing(image);
}

} // namespace

TowerLook lookOf(const TowerKind& kind, Grade grade, Side side) {
    const QString look =
        firstShipped("towers/%1-1", {kind.look, kind.id, lookByBehaviour(kind.levels.front())});
    const bool isSpecialised = kind.isSpecialised(grade);
    const int level = std::min(grade + 1, 3);
    const QString stage =
        !isSpecialised ? QString::number(level) : QString(grade == kind.levelCount() ? u'a' : u'b');
    TowerLook result;
    result.turret = firstShipped("%1", {"towers/" + look + '-' + stage, "towers/" + look + "-1"});
    if (look != u"barricade") {
        result.base = QStringLiteral("towers/%1base-%2")
                          .arg(side == Side::Rival ? u"rival-" : u"")
                          .arg(isSpecialised ? 4 : level);
    }
    result.motion = motionOf(result.turret);
    return result;
}

QString artOf(const EnemyKind& kind, int frame) {
    const QString byBehaviour = kind.flies        ? "flyer"
                                : kind.cargo      ? "carrier"
                                : kind.mend       ? "mender"
                                : kind.shield     ? "shielded"
                                : kind.splitsInto ? "superslicer"
                                                  : "basic";
    const QString look = firstShipped("enemies/%1-0", {kind.look, kind.id, byBehaviour});
    return QStringLiteral("enemies/%1-%2").arg(look, QString::number(frame));
}

QString shotArtOf(const Attack& attack) {
    const QString byBehaviour = attack.pool ? "glob" : attack.splash > Fixed{} ? "shell" : "bullet";
    return "effects/" + firstShipped("effects/%1", {attack.look, byBehaviour});
}

QString artOf(const PoolRule& pool) {
    return "effects/pool-" + firstShipped("effects/pool-%1", {pool.look, "acid"});
}

SpriteStyle::Tint hostileTint(const PictureOptions& options, Mode mode) {
    using enum SpriteStyle::Tint;
    return !options.isColourBlind ? None : mode == Mode::Siege ? Amber : Magenta;
}

int percentCovering(Fixed radius) {
    return std::clamp(qRound(radius.toDouble() * 20) * 10, 20, 600);
}

QIcon iconOf(const TowerKind& kind, Grade grade) {
    constexpr int cellPixels = iconPixels * (100.0 / 98);
    const TowerLook look = lookOf(kind, grade);
    return iconFrom({{look.base.isEmpty() ? QImage() : art::picture(look.base, cellPixels), 0},
                     {art::picture(look.turret, cellPixels),
                      look.motion == TowerLook::Motion::Aims ? -45.0 : 0.0}});
}

QIcon iconOf(const EnemyKind& kind, Side side) {
    const SpriteStyle style{.tint = side == Side::Player ? SpriteStyle::Tint::Ally
                                                         : SpriteStyle::Tint::None};
    const QImage picture = styledPicture(artOf(kind), style, 256);
    // Small kinds are shown larger than life, but still smaller than the bosses.
    const int side256 = std::max(picture.width(), picture.height());
    const int size = std::min(iconPixels, (iconPixels * 4 + side256) / 5);
    return iconFrom(
        {{picture.scaled(size, size, Qt::KeepAspectRatio, Qt::SmoothTransformation), -90}});
}

QIcon iconOf(const AbilityKind& kind) {
    return icon(kind.terrain ? nameOf(kind.terrain->tile) : QStringLiteral("airstrike"));
}

} // namespace ravelin
