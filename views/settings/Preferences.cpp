#include "views/settings/Preferences.h"

#include "model/base/Names.h"

namespace ravelin {

constexpr auto namesOf(Quality /*tag*/) {
    return std::array{"low", "medium", "high"};
}

namespace {

void forEachSetting(auto& preferences, auto&& visit) {
    visit("interface/language", preferences.language);
    visit("interface/fullScreen", preferences.isFullScreen);
    visit("interface/scale", preferences.scalePercent);
    visit("sound/music", preferences.musicPercent);
    visit("sound/effects", preferences.effectsPercent);
    visit("picture/quality", preferences.picture.quality);
    visit("picture/bloom", preferences.picture.hasBloom);
    visit("picture/toneMapping", preferences.picture.hasToneMapping);
    visit("picture/aberration", preferences.picture.hasAberration);
    visit("picture/reducedMotion", preferences.picture.hasReducedMotion);
    visit("picture/colourBlind", preferences.picture.isColourBlind);
    visit("picture/party", preferences.picture.isParty);
    visit("play/difficulty", preferences.difficulty);
    visit("play/hints", preferences.hasHints);
    visit("play/lessons", preferences.lessonsLearnt);
    visit("play/begun", preferences.hasBegunCampaign);
    visit("play/secret", preferences.hasFoundSecret);
}

} // namespace

Preferences Preferences::from(const QVariantMap& values) {
    Preferences preferences;
    forEachSetting(preferences, [&]<class Value>(const char* name, Value& value) {
        QVariant stored = values.value(name);
        if constexpr (std::is_enum_v<Value>) {
            value = valueNamed<Value>(stored.toString()).value_or(value);
        } else if (stored.convert(QMetaType::fromType<Value>())) {
            value = stored.value<Value>();
        }
    });
    preferences.keys.read(values);
    preferences.musicPercent = std::clamp(preferences.musicPercent, 0, 100);
    preferences.effectsPercent = std::clamp(preferences.effectsPercent, 0, 100);
    preferences.scalePercent = std::clamp(preferences.scalePercent, scales.front(), scales.back());
    return preferences;
}

QVariantMap Preferences::values() const {
    QVariantMap all = keys.values();
    forEachSetting(*this, [&]<class Value>(const char* name, const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            all.insert(name, nameOf(value));
        } else {
            all.insert(name, value);
        }
    });
    return all;
}

} // namespace ravelin
