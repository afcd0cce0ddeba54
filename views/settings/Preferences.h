// All that the player can set, as a value.
#pragma once

#include "model/level/Level.h"
#include "views/board/PictureOptions.h"
#include "views/settings/KeyMap.h"
#include "views/theme/Theme.h"

namespace ravelin {

struct Preferences {
    static constexpr std::array scales{80, 90, 100, 110, 125, 150, 175, 200};

    /// One of `languageCodes`, or empty for the system's.
    QString language;
    int musicPercent = 80;
    int effectsPercent = 80;
    bool isFullScreen = false;
    int scalePercent = 100;
    PictureOptions picture{.hasBloom = true, .hasToneMapping = true, .hasAberration = true};
    KeyMap keys;
    Difficulty difficulty = Difficulty::Normal;
    bool hasHints = true;
    /// The ids of the hints that have been shown.
    QStringList lessonsLearnt;
    /// Once the campaign is begun from its map, the tutorial holds each tower back until its hint.
    bool hasBegunCampaign = false;
    bool hasFoundSecret = false;

    /// What is missing or makes no sense keeps its default.
    static Preferences from(const QVariantMap& values);
    /// By their keys in the settings file.
    QVariantMap values() const;

    theme::Appearance appearance() const {
        return {scalePercent, picture.isColourBlind, picture.hasReducedMotion};
    }

    /// Whether screens made under the other would show old words, sizes or colours.
    bool looksUnlike(const Preferences& other) const {
        return language != other.language || appearance() != other.appearance();
    }

    bool operator==(const Preferences&) const = default;
};

} // namespace ravelin
