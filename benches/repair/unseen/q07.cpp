#include <iostream>
#include <cstdlib>
#include <algorithm>
using namespace std;

long long f[30];
//long long f[30][30];
int bx,by,mx,my;

bool check(int x,int y)
{
    if (x==mx && y==my) return 1;
    int a=abs(mx-x);
    int b=abs(my-y);
    if (a+b==3)
        return 1;
    else
        return 0;
}

int main()
{
    int tmp,flag=0;
    cin >> bx >> by >> mx >> my;
    //滚动数组 老师讲的
    f[0]=1;
    for (int i=0;i<=bx;i++)
    {
        for (int j=0;j<=by;j++)
        {
            if (check(i,j))
            {
                continue;
            }
            if (j>0)
            {
                f[j]=f[j]+f[j-1];
            }
        }
        //for (int j=0;j<=by;j++) cout<<f[j]<<' ';
        //cout<<endl;
    }
    cout << f[bx] << endl;
    //system("pause");
    return 0;
}
