#include <bits/stdc++.h>
using namespace std;

void spread(vector<vector<int>>& rooms, int r, int c, int distance) {
    if (r < 0 || c < 0 || r >= rooms.size() || c >= rooms[0].size() || rooms[r][c] < distance) return;
    rooms[r][c] = distance;
    int moves[] = {-1, 0, 1, 0, -1};
    for (int move = 0; move < 4; move++) spread(rooms, r + moves[move], c + moves[move + 1], distance + 1);
}

void wallsAndGates(vector<vector<int>>& rooms) {
    for (int r = 0; r < rooms.size(); r++)
        for (int c = 0; c < rooms[0].size(); c++)
            if (rooms[r][c] == 0) spread(rooms, r, c, 0);
}
