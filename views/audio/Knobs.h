// The `name=1,2` words that follow the head of a line in a songbook.
#pragma once

#include <QStringList>

#include <map>
#include <vector>

namespace ravelin::audio {

/// Throws a FileError unless it is one.
float realIn(const QString& word);

class Knobs {
public:
    explicit Knobs(const QStringList& words);

    bool has(const char* name) const { return m_values.contains(QLatin1String(name)); }
    /// Each knob is taken once. The defaults stand in for the numbers that it leaves out.
    std::vector<float> takeAll(const char* name, std::vector<float> defaults = {});
    float take(const char* name, float otherwise) { return takeAll(name, {otherwise}).front(); }
    bool takeFlag(const char* name) { return m_values.erase(QLatin1String(name)) > 0; }
    /// Written in milliseconds.
    float takeSeconds(const char* name, float otherwise);

    /// Throws a FileError if one was never taken.
    void finish() const;

private:
    std::map<QString, std::vector<float>> m_values;
};

constexpr float millisEachSecond = 1000;

} // namespace ravelin::audio
