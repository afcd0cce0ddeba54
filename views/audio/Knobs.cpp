#include "views/audio/Knobs.h"

#include "model/base/FileError.h"

namespace ravelin::audio {

float realIn(const QString& word) {
    bool isNumber = false;
    const float number = word.toFloat(&isNumber);
    if (!isNumber) {
        throw FileError(inQuotes(word) + " is not a number");
    }
    return number;
}

Knobs::Knobs(const QStringList& words) {
    for (const QString& word : words) {
        std::vector<float>& values = m_values[word.section(u'=', 0, 0)];
        for (const QString& value : word.section(u'=', 1).split(u',', Qt::SkipEmptyParts)) {
            values.push_back(realIn(value));
        }
    }
}

std::vector<float> Knobs::takeAll(const char* name, std::vector<float> defaults) {
    if (const auto knob = m_values.extract(QLatin1String(name))) {
        defaults.resize(std::max(defaults.size(), knob.mapped().size()));
        std::ranges::copy(knob.mapped(), defaults.begin());
    }
    return defaults;
}

float Knobs::takeSeconds(const char* name, float otherwise) {
    return take(name, otherwise * millisEachSecond) / millisEachSecond;
}

void Knobs::finish() const {
    if (!m_values.empty()) {
        throw FileError(inQuotes(m_values.begin()->first) + " means nothing here");
    }
}

} // namespace ravelin::audio
