# Added to OpenAL Soft's own build, which otherwise spends half its time reading the same C++ headers.

cmake_language(DEFER CALL target_precompile_headers OpenAL PRIVATE
               <algorithm> <array> <atomic> <bitset> <chrono> <cmath> <complex> <condition_variable> <deque> <functional>
               <memory> <mutex> <numeric> <optional> <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h>)
