#include <iostream>
#include <valarray>
#include <cstdlib>
using V=std::valarray<long long>;
int main(){
    short n,m,x,y;
    while(std::cin>>n>>m>>x>>y){
        V v(0LL,n+1);v[0]=1;
        for(int t=1;t<=n+m;++t){
            V w=v.shift(-1);v+=w;
            for(int k=0;k<9;k++){
                int a=x+"200113344"[k]-'2',b=y+"213040413"[k]-'2';
                if(a>=0&&a<=n&&a+b==t)v[a]=0;
            }
        }
        std::cout<<v[n]<<"\n";
    }
    std::exit(EXIT_SUCCESS);
}
