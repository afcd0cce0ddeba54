// Levels as *.ravelin files, and the shipped ones.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

/// Whether that is a level of our own, which holds everything.
bool isLevelPath(const QString& path);

Node treeOf(const Level& level);
/// Throws a FileError, as the other readers and the writer here do.
Level levelFrom(Node tree);

Level loadLevel(const QString& path);
void saveLevel(const QString& path, const Level& level);

struct ShippedLevel {
    QString id;
    /// False for a bonus level.
    bool isInCampaign = true;

    QString path() const { return QStringLiteral(":/levels/%1.ravelin").arg(id); }

    static constexpr auto fields() {
        return std::tuple{field("id", &ShippedLevel::id).required(),
                          field("campaign", &ShippedLevel::isInCampaign)};
    }
};

/// In the order they are played.
std::vector<ShippedLevel> shippedLevels();

} // namespace ravelin
