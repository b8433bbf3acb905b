#include <bits/stdc++.h>
using namespace std;

const int MODULUS = 1000000007;

int main() {
    int towns, roads;
    cin >> towns >> roads;
    vector<vector<pair<int, int>>> leaving(towns + 1);
    for (int road = 0; road < roads; road++) {
        int start, end, length;
        cin >> start >> end >> length;
        if (start != end) leaving[start].push_back({end, length});
    }
    vector<long long> best(towns + 1, -1);
    vector<int> ways(towns + 1, 0), fewest(towns + 1, 0);
    best[1] = 0;
    ways[1] = 1;
    priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> waiting;
    waiting.push({0, 1});
    while (!waiting.empty()) {
        auto [distance, town] = waiting.top();
        waiting.pop();
        if (distance > best[town]) continue;
        for (auto [end, length] : leaving[town]) {
            long long further = distance + length;
            if (best[end] < 0 || further < best[end]) {
                best[end] = further;
                ways[end] = ways[town];
                fewest[end] = fewest[town] + 1;
                waiting.push({further, end});
            } else if (further == best[end]) {
                ways[end] = (ways[end] + ways[town]) % MODULUS;
                fewest[end] = min(fewest[end], fewest[town] + 1);
            }
        }
    }
    if (best[towns] < 0) cout << -1 << endl;
    else cout << best[towns] << ' ' << ways[towns] << ' ' << fewest[towns] << endl;
}
