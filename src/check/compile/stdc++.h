// Judges have GCC's <bits/stdc++.h>. This file stands in for it where the library has none.
#include "common.h"
#include <bitset>
#include <cassert>
#include <cfloat>
#include <complex>
#include <cstddef>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iterator>
#include <limits>
#include <list>
#include <memory>
#include <numeric>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <utility>
#if __cplusplus >= 201103L
#include <array>
#include <chrono>
#include <cstdint>
#include <random>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#endif
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#endif
